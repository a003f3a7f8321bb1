package dev.portent.feed;

import java.util.List;

/** Every feed, in the order of a sync. */
final class Sources {
    static final List<Feed> ALL = List.of(
            new NvdFeed(),
            new KevFeed(),
            new SightingsFeed(),
            new EpssFeed(),
            new OsvFeed(),
            new CweFeed(),
            new CapecFeed(),
            new AttackFeed(),
            new TechniqueLinksFeed());

    private Sources() {}
}
