package dev.portent.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The one file in a zip. A second file is an error, since it would otherwise go unread. */
final class OnlyZipMember extends FilterInputStream {
    private final ZipInputStream zip;

    OnlyZipMember(ZipInputStream zip) throws IOException {
        super(zip);
        this.zip = zip;
        if (!nextFile()) {
            throw new IOException("the zip holds no file");
        }
    }

    @Override
    public int read() throws IOException {
        return checked(zip.read());
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return checked(zip.read(buffer, offset, length));
    }

    private int checked(int result) throws IOException {
        if (result < 0 && nextFile()) {
            throw new IOException("the zip holds several files; unpack it first");
        }
        return result;
    }

    private boolean nextFile() throws IOException {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String name = entry.getName();
            if (!entry.isDirectory() && !name.startsWith("__MACOSX/") && !name.endsWith(".DS_Store")) {
                return true;
            }
            if (zip.skip(Limits.ITEM_BYTES) == Limits.ITEM_BYTES) {
                throw new IOException("the zip's metadata is too large");
            }
        }
        return false;
    }
}
