package bytealg

import "bytes"

// What stands for the C library's searches in tests.
//
//oigo:original
var hostIndexByte, hostIndex = bytes.IndexByte, bytes.Index
