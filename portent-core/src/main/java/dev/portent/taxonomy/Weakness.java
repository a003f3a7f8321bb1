package dev.portent.taxonomy;

import java.util.List;

/** A CWE entry, with its parents in the research view. */
public record Weakness(int id, String name, List<Integer> parents) {}
