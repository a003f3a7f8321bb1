package dev.portent.archive;

import dev.portent.json.Json;
import dev.portent.task.PortentException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** One immutable model file: a zip of a manifest and named, checksummed sections of plain data. */
public final class ModelArchive implements AutoCloseable {
    public static final int FORMAT = 1;
    private static final String MANIFEST = "manifest.json";

    private final Path path;
    private final ZipFile zip;
    private final Manifest manifest;

    private ModelArchive(Path path, ZipFile zip, Manifest manifest) {
        this.path = path;
        this.zip = zip;
        this.manifest = manifest;
    }

    public static ModelArchive open(Path path) {
        try {
            ZipFile zip = new ZipFile(path.toFile());
            return new ModelArchive(path, zip, Json.MAPPER.readValue(bytes(zip, MANIFEST), Manifest.class));
        } catch (IOException e) {
            throw new PortentException("Cannot read the model " + path + ": " + e.getMessage(), e);
        }
    }

    /** Writes the sections, filling in the manifest's format, id and checksums. */
    public static Manifest write(Path path, Manifest origin, Map<String, byte[]> sections) throws IOException {
        SortedMap<String, String> checksums = new TreeMap<>();
        sections.forEach((name, content) -> checksums.put(name, sha256(content)));
        String id = origin.dataDate() + "-"
                + sha256(checksums.toString().getBytes(StandardCharsets.UTF_8)).substring(0, 8);
        Manifest manifest = new Manifest(
                FORMAT,
                id,
                origin.dataDate(),
                origin.trainedThrough(),
                origin.seed(),
                origin.cves(),
                origin.sources(),
                checksums);
        Map<String, byte[]> entries = new TreeMap<>(sections);
        entries.put(MANIFEST, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (Map.Entry<String, byte[]> section : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(section.getKey());
                entry.setTimeLocal(origin.dataDate().atStartOfDay());
                out.putNextEntry(entry);
                out.write(section.getValue());
            }
        }
        return manifest;
    }

    public Path path() {
        return path;
    }

    public Manifest manifest() {
        return manifest;
    }

    public boolean has(String section) {
        return manifest.checksums().containsKey(section);
    }

    /** A section's bytes, verified against its checksum. */
    public byte[] read(String section) {
        try {
            byte[] content = bytes(zip, section);
            if (!sha256(content).equals(manifest.checksums().get(section))) {
                throw new IOException(section + " fails its checksum");
            }
            return content;
        } catch (IOException e) {
            throw new PortentException("The model " + path + " is damaged: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] bytes(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException(name + " is missing");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    private static String sha256(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }
}
