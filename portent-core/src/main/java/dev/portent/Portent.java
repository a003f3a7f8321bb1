package dev.portent;

import dev.portent.assess.Assessor;
import dev.portent.home.Home;
import dev.portent.task.PortentException;
import java.nio.file.Path;
import java.util.Optional;

/** The way into Portent for the command line, the web app and other programs. Safe to share between threads. */
public final class Portent implements AutoCloseable {
    private final Home home;

    private Portent(Home home) {
        this.home = home;
    }

    public static Portent open(Path home) {
        return new Portent(new Home(home));
    }

    public Home home() {
        return home;
    }

    public Assessor assessor() {
        return Optional.<Assessor>empty().orElseThrow(() -> new PortentException("There is no model yet"));
    }

    @Override
    public void close() {
        home.close();
    }
}
