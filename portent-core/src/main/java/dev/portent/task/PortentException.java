package dev.portent.task;

/** A failure that a user can act on: the message names the step that failed and, where there is one, the cure. */
public class PortentException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public PortentException(String message) {
        super(message);
    }

    public PortentException(String message, Throwable cause) {
        super(message, cause);
    }
}
