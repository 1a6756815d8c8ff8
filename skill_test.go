package connect4_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	c4 "github.com/connect4/connect4"
	"github.com/connect4/connect4/internal/c4test"
	"github.com/connect4/connect4/internal/testgames"
)

func seededSkill(tb testing.TB, n int, seed uint64) *c4.AI {
	tb.Helper()
	return c4test.NewAI(tb, c4.Skill(n), c4.WithSeed(seed))
}

var rewrite = flag.Bool("rewrite", false, "write testdata/skills.txt again")

// recordedStarts returns the empty boards from which skill n plays a recorded game. On other
// boards the top skills are slow, and differ only in how often they search deeply. So skills
// 14 to 16, one on each of those boards, stand for the rest.
func recordedStarts(n int) []string {
	if n > 16 {
		return []string{""}
	}
	others := []string{"8x7:", "6x5y:", "9x6c5:"}
	return []string{"", others[n%len(others)]}
}

// The record is from amd64, and .ci/run holds the other platforms to it. It says that the
// platforms agree, not that the moves are good. After a change to the skills, run
//
//	go test -run SkillsPlayAlike . -rewrite
func TestSkillsPlayAlikeOnEveryPlatform(t *testing.T) {
	t.Parallel()
	got := "# skill, seed, and the game that it plays against itself\n"
	for n := 1; n <= c4.MaxSkill; n++ {
		for i, start := range recordedStarts(n) {
			seed := uint64(n) + uint64(i)<<63 // The second seed needs all 64 bits.
			game := c4test.PlayOut(t, c4test.Game(t, start), seededSkill(t, n, seed))
			got += fmt.Sprintln(n, seed, game)
		}
	}
	if *rewrite {
		require.NoError(t, os.WriteFile("testdata/skills.txt", []byte(got), 0o644))
	}
	record, err := os.ReadFile("testdata/skills.txt")
	require.NoError(t, err)
	assert.Equal(t, string(record), got)
}

func TestOnlyTheChoiceOfASkillIsFallible(t *testing.T) {
	t.Parallel()
	r := testgames.Rand(1)
	for n := 1; n <= c4.MaxSkill; n++ {
		settings := c4.Skill(n).Settings()
		for seed := range uint64(10 / settings.Depth) {
			b := c4test.LongGame(t, r, c4.Rules{}, 14+r.IntN(20)).Board()
			ai := seededSkill(t, n, seed)
			got, err := ai.Analyze(t.Context(), b)
			require.NoError(t, err)
			assert.Equal(t, c4test.Scores(b, settings.Depth, settings.Weights), got.Moves, "skill %d\n%v", n, b)
			column, err := ai.Move(t.Context(), b)
			require.NoError(t, err)
			assert.Equal(t, got.Choice, column, "skill %d\n%v", n, b)
		}
	}
}

func TestTopSkillWinsAsRedInGamesThatDiffer(t *testing.T) {
	t.Parallel()
	games := map[string]bool{}
	for seed := range uint64(20) {
		g := c4test.PlayOut(t, c4.NewGame(), seededSkill(t, c4.MaxSkill, seed), c4test.NewAI(t, c4.Perfect))
		assert.Equal(t, c4.Red, g.Winner(), "%v", g)
		games[g.String()] = true
	}
	assert.Greater(t, len(games), 10)
}

// replayWins plays 100 new games against skill n, in which the winner of the game won makes
// the same drops again, whatever the replies. It returns how many of them that player wins.
func replayWins(t *testing.T, won *c4.Game, n int) (wins int) {
	t.Helper()
	for seed := range uint64(100) {
		g, ai := c4.NewGame(), seededSkill(t, n, 1000+seed)
		for _, column := range won.Moves() {
			if g.Turn() != won.Winner() {
				var err error
				column, err = ai.Move(t.Context(), g.Board())
				require.NoError(t, err)
			}
			if g.Play(column) != nil || g.Over() {
				break
			}
		}
		if g.Winner() == won.Winner() {
			wins++
		}
	}
	return wins
}

func TestMemorizedLinesSeldomBeatASkill(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("plays 5,500 games")
	}
	const lines = 10
	beatsHard := c4test.Game(t, "444444355535331213355666666111177777722")
	for _, n := range []int{5, 6, 8, 10, 13} {
		assert.Less(t, replayWins(t, beatsHard, n), 10, "skill %d", n)
		wins := 0
		for seed := range uint64(lines) {
			won := c4test.PlayOut(t, c4.NewGame(), seededSkill(t, c4.MaxSkill, seed), seededSkill(t, n, seed))
			wins += replayWins(t, won, n)
		}
		assert.Less(t, wins/lines, 10, "skill %d, on average", n)
	}
}

func TestLowSkillsAllocateNoTable(t *testing.T) {
	b := c4test.Board(t, "4453")
	for n := 1; n <= 10; n++ {
		ai := seededSkill(t, n, 1)
		bytes := allocatedBy(func() {
			_, err := ai.Move(t.Context(), b)
			require.NoError(t, err)
		})
		assert.Less(t, bytes, uint64(128<<10), "skill %d", n)
	}
}
