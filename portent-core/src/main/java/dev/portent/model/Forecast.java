package dev.portent.model;

import java.util.List;

/** All that the weights say of a flaw on a day. {@code pAttack} is what they would say were no attack known. */
public record Forecast(double pAttack, double pExploit, Signals signals, Regime regime, Uncertainty uncertainty, Delay delay, List<Reason> reasons) {}
