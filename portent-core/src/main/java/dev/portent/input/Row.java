package dev.portent.input;

/** The trimmed cells of one row, and the line on which it starts. */
record Row(long line, String[] cells) {
    /** How far down a header may stand, below a title or a scanner's preamble. */
    static final int HEADER_DEPTH = 100;

    String cell(int column) {
        return column >= 0 && column < cells.length ? cells[column] : "";
    }

    /** The number of cells up to the last that holds something. */
    int width() {
        int width = cells.length;
        while (width > 0 && cells[width - 1].isEmpty()) {
            width--;
        }
        return width;
    }

    static String trim(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isPadding(cell.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || (c >= 0xa0 && (Character.isSpaceChar(c) || c == 0x200b || c == 0xfeff));
    }
}
