package sandbox

import (
	"io"
	"os"
	"path/filepath"
)

// A capture is a file that takes a program's output. A file needs no goroutine
// to drain it, and reusing one saves creating it for each run.
type capture struct {
	path string
	// They are apart because a program shares, and may move, the writer's offset.
	writer, reader *os.File
	size           int64
	used           bool
}

func (c *capture) open(dir, name string) (err error) {
	c.path = filepath.Join(dir, name)
	if c.writer, err = os.OpenFile(c.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600); err != nil {
		return err
	}
	c.reader, err = os.Open(c.path)
	return err
}

func (c *capture) reset() error {
	if c.used {
		if err := c.writer.Truncate(0); err != nil {
			return err
		}
	}
	c.size, c.used = 0, true
	_, err := c.writer.Seek(0, io.SeekStart)
	return err
}

func (c *capture) currentSize() (int64, error) { return c.reader.Seek(0, io.SeekEnd) }

// measure notes how much the run wrote.
func (c *capture) measure() (err error) {
	c.size, err = c.currentSize()
	c.used = err != nil || c.size > 0
	return err
}

// part is how much is shown of each end of a long text.
const part = 16 << 10

// dropMiddle makes room in a file that has outgrown the limit. Otherwise every
// further write would cost the program a signal, and its last words would be lost.
func (c *capture) dropMiddle(limit int64) {
	const kept = 3 * part // still long enough for ends to mark the gap
	size, _ := c.currentSize()
	if size <= max(limit, kept) {
		return
	}
	// If any of this fails, the program only stays unable to write.
	end := make([]byte, kept-part)
	_, _ = c.reader.ReadAt(end, size-int64(len(end)))
	_, _ = c.writer.WriteAt(end, part)
	_, _ = c.writer.Seek(kept, io.SeekStart)
	_ = c.writer.Truncate(kept)
}

// ends returns the text, without its middle if it is long.
func (c *capture) ends() string {
	read := func(offset, size int64) string {
		b := make([]byte, size)
		n, _ := c.reader.ReadAt(b, offset)
		return string(b[:n])
	}
	if c.size <= 2*part {
		return read(0, c.size)
	}
	return read(0, part) + "\n…\n" + read(c.size-part, part)
}

func (c *capture) close() {
	c.writer.Close()
	c.reader.Close()
}
