module github.com/connect4/connect4/examples/web/browsertest

go 1.24.0

require (
	github.com/connect4/connect4 v0.0.0
	github.com/stretchr/testify v1.11.1
)

require (
	github.com/davecgh/go-spew v1.1.1 // indirect
	github.com/pmezard/go-difflib v1.0.0 // indirect
	golang.org/x/sys v0.41.0 // indirect
	gopkg.in/yaml.v3 v3.0.1 // indirect
)

replace github.com/connect4/connect4 => ../../..
