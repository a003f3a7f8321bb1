package dev.portent.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.jspecify.annotations.Nullable;

/** The worksheets of an xlsx file, with dates as ISO text and numbers as plain text. */
final class Workbook {
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|\\[[^]]*+]|\\\\.");

    private Workbook() {}

    /** The worksheets that have such a header; with none asked for, the first worksheet whole. */
    static List<Sheet> find(Source source, @Nullable Predicate<Header> wanted) throws IOException {
        byte[] content = source.workbook();
        checkUnpackedSize(source.name(), content);
        // It is all in memory, so there is nothing to close.
        ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(content), new ReadingOptions(true, true));
        List<org.dhatim.fastexcel.reader.Sheet> all = book.getSheets().toList();
        List<Sheet> found = new ArrayList<>();
        for (org.dhatim.fastexcel.reader.Sheet sheet : all) {
            String name = all.size() == 1 ? source.name() : source.name() + ", sheet '" + sheet.getName() + "'";
            Iterator<Row> rows = sheet.openStream().map(Workbook::row).iterator();
            if (wanted == null) {
                return List.of(new Sheet(name, new Header(new String[0]), rows, false));
            }
            Sheet.seekHeader(rows, wanted)
                    .ifPresent(header -> found.add(new Sheet(name, new Header(header.cells()), rows, false)));
        }
        return found;
    }

    /** The sizes that a zip declares can lie, so each part is unpacked once and thrown away. */
    private static void checkUnpackedSize(String name, byte[] content) throws IOException {
        long left = Math.max(Limits.FREE_EXPANSION_BYTES, (long) Limits.WORKBOOK_EXPANSION * content.length);
        try (ZipFile zip = ZipFile.builder().setByteArray(content).get()) {
            for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
                long allowed = part.getName().contains("worksheets/") ? left : Math.min(left, Limits.WORKBOOK_BYTES);
                try (InputStream in = zip.getInputStream(part)) {
                    long size = org.apache.commons.io.IOUtils.skip(in, allowed + 1);
                    if (size > allowed) {
                        throw Limits.exceeded(
                                name, Limits.size(allowed) + " for this workbook unpacked. Save it as CSV");
                    }
                    left -= size;
                }
            }
        }
    }

    private static Row row(org.dhatim.fastexcel.reader.Row row) {
        String[] cells = new String[row.getCellCount()];
        Arrays.setAll(cells, i -> row.getOptionalCell(i).map(Workbook::text).orElse(""));
        return new Row(row.getRowNum(), cells);
    }

    private static String text(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return Row.trim(cell.getText());
        }
        if (cell.getType() == CellType.NUMBER && isDate(cell.getDataFormatString())) {
            return cell.asDate().toLocalDate().toString();
        }
        return Math.abs(number.scale()) > 20
                ? number.toString()
                : number.stripTrailingZeros().toPlainString();
    }

    private static boolean isDate(@Nullable String format) {
        String codes =
                format == null ? "" : LITERALS.matcher(format).replaceAll("").toLowerCase(Locale.ROOT);
        return codes.contains("d") || codes.contains("y");
    }
}
