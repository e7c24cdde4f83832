package stringslite

import "strings"

//oigo:original
var hostIndex = strings.Index
