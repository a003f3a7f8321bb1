package dev.portent.web;

import dev.portent.task.InputException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * How to serve.
 *
 * @param port 0 for any free one
 * @param token what every request must show; it may be null only on loopback
 * @param uploadBytes the most that one request may send
 * @param roomMegabytes the most that all running requests may have sent
 * @param heavyRequests how many uploads and fits may run at once
 */
public record ServerSettings(
        Path home,
        InetAddress address,
        int port,
        @Nullable String token,
        int uploadBytes,
        int roomMegabytes,
        int heavyRequests,
        Clock clock) {
    private static final int SHORTEST_TOKEN = 16;

    public ServerSettings {
        if (token == null && !address.isLoopbackAddress()) {
            throw new InputException("Serving on " + address.getHostAddress()
                    + " needs a token. Set PORTENT_TOKEN to a secret, such as the output of 'openssl rand -hex 24'");
        }
        if (token != null && token.length() < SHORTEST_TOKEN) {
            throw new InputException("The token must have at least " + SHORTEST_TOKEN + " characters");
        }
    }

    @Override
    public String toString() {
        return "ServerSettings[" + address.getHostAddress() + ", port " + port + "]";
    }
}
