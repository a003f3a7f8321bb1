package dev.portent.feature;

/**
 * One column of a feature row.
 *
 * @param direction 1 or -1 where risk may only rise or fall with it, else 0
 */
public record Feature(String name, Topic topic, int direction) {}
