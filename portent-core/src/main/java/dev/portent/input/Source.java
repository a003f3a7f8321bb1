package dev.portent.input;

import dev.portent.task.InputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A named input that is read once, unpacked if it is gzipped or alone in a zip, and held to the {@link Limits}. Its
 * beginning can be looked at first, to recognise its format.
 */
public final class Source implements AutoCloseable {
    private static final int HEAD_BYTES = 1 << 17;
    private static final int MAX_WRAPPINGS = 3;
    private static final int ZIP_NAME_OFFSET = 30;
    private static final List<String> WORKBOOK_PARTS =
            List.of("[Content_Types].xml", "_rels/", "docProps/", "xl/", "customXml/");

    private final String name;
    private final Meter raw;
    private final Meter unpacked;
    private final byte[] head;
    private byte @Nullable [] workbook;

    private Source(String name, InputStream in) throws IOException {
        this.name = name;
        raw = new Meter(name, in, null);
        Meter layer = raw;
        byte[] first = layer.readNBytes(HEAD_BYTES);
        for (int wrappings = 0; isGzip(first) || (isZip(first) && !isWorkbook(first)); wrappings++) {
            if (wrappings == MAX_WRAPPINGS) {
                throw Limits.exceeded(name, MAX_WRAPPINGS + " archives inside one another");
            }
            InputStream whole = rejoin(first, layer);
            layer = new Meter(
                    name,
                    isGzip(first)
                            ? new GzipCompressorInputStream(whole, true)
                            : new OnlyZipMember(new ZipInputStream(whole, StandardCharsets.ISO_8859_1)),
                    raw);
            first = layer.readNBytes(HEAD_BYTES);
        }
        unpacked = layer;
        head = first;
    }

    public static Source open(Path file) {
        String name = file.toString();
        try {
            if (Files.isDirectory(file)) {
                throw new InputException(name + " is a folder, not a file");
            }
            if (Files.size(file) > Limits.FILE_BYTES) {
                throw Limits.exceeded(name, Limits.size(Limits.FILE_BYTES) + " a file");
            }
            // Unlike a channel's stream, this one also reads pipes such as a shell's <(command).
            return of(name, new FileInputStream(file.toFile()));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    /** Takes over the stream, which is closed with the source or when it cannot be opened. */
    public static Source of(String name, InputStream in) {
        try {
            return new Source(name, in);
        } catch (IOException | RuntimeException failure) {
            IOUtils.closeQuietly(in);
            throw unreadable(name, failure);
        }
    }

    public static Source of(String name, byte[] content) {
        return of(name, new ByteArrayInputStream(content));
    }

    public static Source ofText(String name, String content) {
        return of(name, content.getBytes(StandardCharsets.UTF_8));
    }

    public String name() {
        return name;
    }

    /** The first 128 KB as text, which leaves the source unread. */
    public String head() {
        try (Reader text = decode(new ByteArrayInputStream(head))) {
            StringWriter all = new StringWriter(head.length);
            text.transferTo(all);
            return all.toString();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    public boolean isWorkbook() {
        return isZip(head);
    }

    public InputStream bytes() {
        return rejoin(head, unpacked);
    }

    /** The content as UTF-8, or as the Unicode encoding that its byte-order mark names. */
    public Reader text() {
        try {
            return decode(bytes());
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    /** The bytes taken from the file so far, before unpacking, for showing progress. */
    public long position() {
        return raw.count();
    }

    /** Allows {@link Limits#ITEM_BYTES} more to be read before the next call, which bounds what a parser holds. */
    public void startItem() {
        unpacked.startItem();
    }

    /** To throw when reading fails: names this source and the cause. */
    public InputException unreadable(Exception failure) {
        return unreadable(name, failure);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(unpacked);
        IOUtils.closeQuietly(raw);
    }

    byte[] workbook() throws IOException {
        if (workbook == null) {
            workbook = bytes().readNBytes(Limits.WORKBOOK_BYTES + 1);
        }
        if (workbook.length > Limits.WORKBOOK_BYTES) {
            throw Limits.exceeded(name, Limits.size(Limits.WORKBOOK_BYTES) + " a workbook. Save it as CSV");
        }
        return workbook;
    }

    private static InputException unreadable(String name, Exception failure) {
        Throwable cause = failure;
        while (!(cause instanceof InputException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof InputException known) {
            return known;
        }
        String why;
        if (cause instanceof NoSuchFileException) {
            why = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            why = "permission denied";
        } else if (cause instanceof EOFException) {
            why = "it is cut short";
        } else {
            why = Objects.requireNonNullElse(cause.getMessage(), "it is damaged")
                    .lines()
                    .findFirst()
                    .orElse("");
        }
        return new InputException("Cannot read " + name + ": " + why, failure);
    }

    private static Reader decode(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(
                in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8);
    }

    private static InputStream rejoin(byte[] first, InputStream rest) {
        return new SequenceInputStream(new ByteArrayInputStream(first), rest);
    }

    private static boolean isGzip(byte[] first) {
        return first.length > 2 && first[0] == 0x1f && first[1] == (byte) 0x8b;
    }

    private static boolean isZip(byte[] first) {
        return first.length > ZIP_NAME_OFFSET && first[0] == 'P' && first[1] == 'K' && first[2] == 3 && first[3] == 4;
    }

    private static boolean isWorkbook(byte[] first) {
        int length = Math.min(32, first.length - ZIP_NAME_OFFSET);
        String member = new String(first, ZIP_NAME_OFFSET, length, StandardCharsets.ISO_8859_1);
        return WORKBOOK_PARTS.stream().anyMatch(member::startsWith);
    }
}
