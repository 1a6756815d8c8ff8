// Fileserver serves a folder with Go's FileServer, which redirects /index.html to /.
package main

import (
	"log"
	"net/http"
	"os"
)

func main() { log.Fatal(http.ListenAndServe(os.Args[1], http.FileServer(http.Dir(os.Args[2])))) }
