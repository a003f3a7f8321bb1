package dev.portent.feed;

import de.siegmar.fastcsv.reader.CsvParseException;
import dev.portent.task.InputException;
import dev.portent.task.Progress;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** A feed's files, with gzip, zip and tar undone. A failure names the file. */
final class FeedFiles {
    private static final long MAX_UNPACKED_BYTES = 16L << 30;
    private static final int MAX_NESTING = 4;
    private static final int BUFFER = 1 << 16;
    private static final int TAR_HEADER = 512;

    interface Reader {
        /** The name has no folder and no {@code .gz}. The stream is closed by the caller. */
        void read(String name, InputStream in) throws IOException;
    }

    private final List<Path> files;
    private final Progress progress;

    FeedFiles(List<Path> files, Progress progress) {
        this.files = files;
        this.progress = progress;
    }

    /** In name order. Of an archive's members, only those that end in one of the extensions are read. */
    void forEach(List<String> extensions, Reader reader) {
        files.forEach(file -> read(file, extensions, reader));
    }

    /** As {@link #forEach}, several files at once and the largest first. */
    void forEachInParallel(List<String> extensions, Reader reader) {
        Queue<Path> waiting = files.stream()
                .sorted(Comparator.comparingLong((Path file) -> -file.toFile().length()))
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        Queue<RuntimeException> failures = new ConcurrentLinkedQueue<>();
        // Every worker must have stopped before a failure rolls the transaction back.
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(worker -> {
                    for (Path file = waiting.poll(); file != null && failures.isEmpty(); file = waiting.poll()) {
                        try {
                            read(file, extensions, reader);
                        } catch (RuntimeException e) {
                            failures.add(e);
                        }
                    }
                });
        if (!failures.isEmpty()) {
            throw failures.remove();
        }
    }

    private void read(Path file, List<String> extensions, Reader reader) {
        String name = file.getFileName().toString();
        try (InputStream in = Files.newInputStream(file)) {
            if (name.endsWith(".zip")) {
                // A zip that is cut between two members would read as whole.
                new ZipFile(file.toFile()).close();
            }
            unpack(name, in, 0, extensions, reader);
            progress.advance(Files.size(file));
        } catch (IOException
                | UncheckedIOException
                | JacksonException
                | InputException
                | DateTimeException
                | IllegalArgumentException
                | NoSuchElementException
                | CsvParseException e) {
            String cause = cause(e);
            throw new InputException(cause.startsWith(name) ? cause : name + ": " + cause, e);
        }
    }

    private static void unpack(String name, InputStream raw, int depth, List<String> extensions, Reader reader)
            throws IOException {
        if (depth > MAX_NESTING) {
            throw new InputException("archives are nested more than " + MAX_NESTING + " deep");
        }
        InputStream in = new BufferedInputStream(limited(raw));
        in.mark(TAR_HEADER);
        byte[] head = in.readNBytes(TAR_HEADER);
        in.reset();
        String start = new String(head, StandardCharsets.ISO_8859_1);

        if (start.startsWith("\u001f\u008b")) {
            try (InputStream plain = new GZIPInputStream(in, BUFFER)) {
                unpack(name.replaceFirst("(?i)\\.gz$", ""), plain, depth + 1, extensions, reader);
                // The checksum is at the end, where a reader may not go.
                plain.transferTo(OutputStream.nullOutputStream());
            }
        } else if (start.matches("(?s)PK[\u0003\u0005].*")
                && !name.toLowerCase(Locale.ROOT).endsWith(".xlsx")) {
            try (ZipInputStream zip = new ZipInputStream(in)) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    member(entry.getName(), zip, depth, extensions, reader);
                }
            }
        } else if (TarArchiveInputStream.matches(head, head.length)) {
            try (TarArchiveInputStream tar = new TarArchiveInputStream(in)) {
                for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                    member(entry.getName(), tar, depth, extensions, reader);
                }
            }
        } else if (head.length == 0) {
            throw new InputException(depth == 0 ? "it is empty" : name + " is empty");
        } else if (start.stripLeading().regionMatches(true, 0, "<!doctype html", 0, 14)
                || start.stripLeading().regionMatches(true, 0, "<html", 0, 5)) {
            throw new InputException("it is a web page, not data");
        } else {
            reader.read(name, in);
        }
    }

    private static void member(String path, InputStream in, int depth, List<String> extensions, Reader reader)
            throws IOException {
        String name = path.substring(path.lastIndexOf('/') + 1);
        String lower = name.toLowerCase(Locale.ROOT);
        boolean wanted = lower.endsWith(".zip")
                || extensions.stream().anyMatch(end -> lower.endsWith(end) || lower.endsWith(end + ".gz"));
        if (wanted && !name.startsWith(".")) {
            try {
                unpack(name, in, depth + 1, extensions, reader);
            } catch (JacksonException e) {
                throw new InputException(name + ": " + cause(e));
            }
        }
    }

    private static InputStream limited(InputStream in) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(CloseShieldInputStream.wrap(in))
                .setMaxCount(MAX_UNPACKED_BYTES)
                .setOnMaxCount((max, count) -> {
                    throw new IOException("it unpacks to more than " + (max >> 30) + " GB");
                })
                .get();
    }

    private static String cause(Throwable failure) {
        Throwable inner = failure.getCause();
        if (inner instanceof IOException) {
            return cause(inner);
        }
        if (failure instanceof EOFException || failure instanceof UnexpectedEndOfInputException) {
            return "it is cut short";
        }
        return failure instanceof JacksonException json
                ? "it is not the JSON expected: " + json.getOriginalMessage()
                : String.valueOf(failure.getMessage());
    }
}
