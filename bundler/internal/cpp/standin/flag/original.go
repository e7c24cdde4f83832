package flag

import "flag"

// Flag is the real type.
//
//oigo:original
type Flag = flag.Flag

//oigo:original
var _ = isZeroValue // the real package calls it
