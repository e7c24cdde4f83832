package source

// translated lists the packages that are compiled from the installed Go's source.
// A package with a stand-in is available without being listed.
var translated = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "context", "encoding", "encoding/base64", "encoding/hex",
	"errors", "hash", "hash/adler32", "hash/fnv", "index/suffixarray", "io", "io/fs", "io/ioutil", "iter", "maps", "math", "math/big",
	"math/bits", "math/cmplx", "math/rand", "math/rand/v2", "path", "path/filepath", "regexp", "slices", "sort", "strconv", "strings",
	"text/tabwriter", "unicode", "unicode/utf16", "unicode/utf8",
	"internal/byteorder", "internal/chacha8rand", "internal/filepathlite", "internal/goarch", "internal/oserror", "internal/strconv",
	"internal/stringslite",
}
