package bytes

import "bytes"

//oigo:original
var hostIndex = bytes.Index
