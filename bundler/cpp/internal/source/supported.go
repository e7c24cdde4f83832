package source

// translated lists the packages that are compiled from the installed Go's source.
// A package with a stand-in is available without being listed.
var translated = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring", "errors",
	"index/suffixarray", "io", "io/ioutil", "iter", "maps", "math", "math/big", "math/bits", "math/cmplx", "math/rand",
	"math/rand/v2", "slices", "sort", "strconv", "strings", "unicode", "unicode/utf16", "unicode/utf8",
	"internal/byteorder", "internal/chacha8rand", "internal/goarch", "internal/strconv", "internal/stringslite",
}
