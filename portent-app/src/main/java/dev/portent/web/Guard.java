package dev.portent.web;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Decides who is answered, and tells browsers what a page may do. */
final class Guard {
    static final String SIGN_IN = "/sign-in";

    private static final String COOKIE = "portent";
    private static final String BEARER = "Bearer ";
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)])(:\\d+)?");
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final @Nullable String token;

    Guard(@Nullable String token) {
        this.token = token;
    }

    void check(Context request) {
        request.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host = Objects.requireNonNullElse(request.header("Host"), "");
        // With no token, a site that points its own name at this machine could otherwise read every answer.
        if (token == null && !LOOPBACK.matcher(host).matches()) {
            throw Problem.refusal(
                    HttpStatus.FORBIDDEN,
                    "This server answers only to localhost. To reach it by another name, set PORTENT_TOKEN");
        }
        String origin = request.header("Origin");
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw Problem.refusal(HttpStatus.FORBIDDEN, "Requests from other sites are refused");
        }
        if (token != null && !isOpen(request.path()) && !showsToken(request, token)) {
            request.header("WWW-Authenticate", "Bearer");
            throw Problem.refusal(HttpStatus.UNAUTHORIZED, "Send the server's token as 'Authorization: Bearer TOKEN'");
        }
    }

    /** Gives the browser a cookie if the offered token is right. */
    boolean signIn(Context request, String offered) {
        if (token == null || !same(offered.strip(), token)) {
            return token == null;
        }
        Cookie cookie = new Cookie(COOKIE, session(token));
        cookie.setHttpOnly(true);
        cookie.setSameSite(SameSite.LAX);
        cookie.setSecure(
                Objects.requireNonNullElse(request.header("Origin"), "").startsWith("https:"));
        request.cookie(cookie);
        return true;
    }

    private static boolean isOpen(String path) {
        return path.equals(SIGN_IN) || path.equals("/healthz") || Assets.has(path);
    }

    private static boolean showsToken(Context request, String token) {
        String header = Objects.requireNonNullElse(request.header("Authorization"), "");
        return header.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? same(header.substring(BEARER.length()).strip(), token)
                : same(Objects.requireNonNullElse(request.cookie(COOKIE), ""), session(token));
    }

    /** A browser keeps this in place of the token. */
    private static String session(String token) {
        return DigestUtils.sha256Hex("session " + token);
    }

    private static boolean same(String offered, String secret) {
        return MessageDigest.isEqual(offered.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }
}
