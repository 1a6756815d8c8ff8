// Package browsertest tests the game as its users meet it: here under load, and in
// the JavaScript files in browsers. As a module of its own, it keeps node_modules
// out of the library's.
package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
)

// serve builds and starts examples/web. Stop interrupts it and expects a clean exit.
func serve(tb testing.TB, flags ...string) (url string, stop func() *os.ProcessState) {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "web")
	output, err := exec.Command("go", "build", "-C", "..", "-o", program).CombinedOutput()
	require.NoError(tb, err, "%s", output)

	server := exec.Command(program, append(flags, "-addr", "127.0.0.1:0")...)
	printed, err := server.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, server.Start())
	stop = sync.OnceValue(func() *os.ProcessState {
		assert.NoError(tb, server.Process.Signal(os.Interrupt))
		assert.NoError(tb, server.Wait())
		return server.ProcessState
	})
	tb.Cleanup(func() { stop() })
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(tb, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "Connect Four is at ")), stop
}

// BenchmarkLoad has 100 clients ask for moves for 30 s, half of them on Hard. A
// refused client comes back after 100 ms, ten times sooner than it is told to.
func BenchmarkLoad(b *testing.B) {
	b.Run("Standard", func(b *testing.B) { load(b, func(int) connect4.Rules { return connect4.Rules{} }) })
	b.Run("OtherRules", func(b *testing.B) {
		load(b, func(i int) connect4.Rules {
			return connect4.Rules{Columns: 6 + i%7, Rows: 5 + i/7%5, Connect: 4 + i/35}
		})
	})
}

const (
	clients        = 100
	loadTime       = 30 * time.Second
	pauseOnRefusal = 100 * time.Millisecond
)

// A loadTest is what the clients of one benchmark share.
type loadTest struct {
	client  *http.Client
	address string
	end     time.Time

	mu    sync.Mutex
	times map[string][]time.Duration // of the replies, by level and by whether they were refusals
}

func load(b *testing.B, rulesOf func(client int) connect4.Rules) {
	b.Helper()
	address, stop := serve(b)
	test := &loadTest{
		client:  &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}},
		address: address,
		end:     time.Now().Add(loadTime),
		times:   map[string][]time.Duration{},
	}
	var running sync.WaitGroup
	for i := range clients {
		running.Add(1)
		go func() {
			defer running.Done()
			opening := fmt.Sprintf("%v:%c", rulesOf(i), 'a'+i%6)
			assert.NoError(b, test.playGames(levelOf(i), opening))
		}()
	}
	running.Wait()

	for kind, times := range test.times {
		slices.Sort(times)
		n := len(times)
		b.Logf("%s: %d replies, median %v, 99%% within %v, worst %v", kind, n, times[n/2], times[n*99/100], times[n-1])
	}
	usage, _ := stop().SysUsage().(*syscall.Rusage)
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MiB")
}

// levelOf gives every second client Hard, and the rest the other levels in turn.
func levelOf(client int) connect4.Difficulty {
	if client%2 == 0 {
		return connect4.Hard
	}
	others := []connect4.Difficulty{
		connect4.Easy, connect4.Medium, connect4.Skill(5), connect4.Skill(10), connect4.Perfect,
	}
	return others[client/2%len(others)]
}

// playGames asks for the moves of both sides, game after game, until the test ends.
func (t *loadTest) playGames(level connect4.Difficulty, opening string) error {
	var start connect4.Game
	if err := start.UnmarshalText([]byte(opening)); err != nil {
		return err
	}
	game := start
	for time.Now().Before(t.end) {
		if game.Over() {
			game = start
		}
		asked := time.Now()
		moved, err := t.askForMove(level, &game)
		if err != nil {
			return err
		}
		if moved {
			t.record(level.String(), time.Since(asked))
		} else {
			t.record(level.String()+" refused", time.Since(asked))
			time.Sleep(pauseOnRefusal)
		}
	}
	return nil
}

func (t *loadTest) record(kind string, took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.times[kind] = append(t.times[kind], took)
}

// askForMove fails unless the reply is a legal move, which it plays, or a proper refusal.
func (t *loadTest) askForMove(level connect4.Difficulty, game *connect4.Game) (moved bool, err error) {
	request := fmt.Sprintf(`{"game": "%v", "level": "%v"}`, game, level)
	response, err := t.client.Post(t.address+"api/move", "application/json", strings.NewReader(request))
	if err != nil {
		return false, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return false, err
	}
	var reply struct {
		Game  connect4.Game
		Error string
	}
	if err := json.Unmarshal(body, &reply); err != nil {
		return false, err
	}
	saysWhenAndWhy := response.Header.Get("Retry-After") != "" && reply.Error != ""
	if response.StatusCode == http.StatusServiceUnavailable && saysWhenAndWhy {
		return false, nil
	}
	before := reply.Game
	_, err = before.Undo()
	isOneDropOn := err == nil && before == *game
	if response.StatusCode != http.StatusOK || !isOneDropOn {
		return false, fmt.Errorf("after %v: %s %s", game, response.Status, body)
	}
	*game = reply.Game
	return true, nil
}
