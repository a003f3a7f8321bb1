package dev.portent.web;

import dev.portent.html.Html;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** Asks a browser for the token, and then sends it on to where it was going. */
final class SignInPage {
    private static final int MOST_BYTES = 16 << 10;

    private SignInPage() {}

    static Html form(Context request) {
        String query = request.queryString();
        return form(request.path() + (query == null ? "" : "?" + query), "");
    }

    static void submit(Call call, Guard guard) {
        // A stranger may come this far, and must not be able to tie up the room for uploads.
        long length = call.http.req().getContentLengthLong();
        if (length < 0 || length > MOST_BYTES) {
            throw Problem.refusal(HttpStatus.CONTENT_TOO_LARGE, "That is too long for a token");
        }
        String next = call.text("next").matches("/(?!sign-in)\\w[!-~]*") ? call.text("next") : "/";
        if (guard.signIn(call.http, call.text("token"))) {
            call.http.redirect(next, HttpStatus.SEE_OTHER);
        } else {
            call.http.status(HttpStatus.UNAUTHORIZED);
            call.html(form(next, "That is not this server's token."));
        }
    }

    private static Html form(String next, String mistake) {
        return Layout.bare("Sign in", Html.of("""
                <form class="card alone stack" method="post" action="{}" enctype="multipart/form-data">
                <h1>Sign in</h1><p class="muted">Whoever runs this server has its token.</p>{}
                <input type="hidden" name="next" value="{}">
                <label>Token<input type="password" name="token" autocomplete="current-password" required autofocus></label>
                <button class="primary">Sign in</button></form>""", Guard.SIGN_IN, Parts.note("danger", mistake), next));
    }
}
