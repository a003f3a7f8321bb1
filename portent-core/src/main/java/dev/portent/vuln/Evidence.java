package dev.portent.vuln;

import java.time.LocalDate;

/** The first day on which a named source, such as {@code cisa_kev}, knew of an attack or of exploit code. */
public record Evidence(CveId cve, String source, EvidenceKind kind, LocalDate date) {}
