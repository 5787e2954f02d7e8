/** Well-known games by name, from tic-tac-toe to Hex and Othello. */
module io.github.ferdos.classics {
  requires transitive io.github.ferdos.core;

  exports io.github.ferdos.classics;

  provides io.github.ferdos.core.Variant with
      io.github.ferdos.classics.TicTacToe,
      io.github.ferdos.classics.ConnectFour,
      io.github.ferdos.classics.Gomoku,
      io.github.ferdos.classics.Hex,
      io.github.ferdos.classics.Othello,
      io.github.ferdos.classics.Yavalath,
      io.github.ferdos.classics.NoGo,
      io.github.ferdos.classics.Pente;
}
