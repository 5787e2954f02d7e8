module org.example.host {
  requires com.google.gson;
  requires io.github.ferdos.ai;

  provides io.github.ferdos.core.Variant with
      org.example.host.Row;
  provides io.github.ferdos.ai.StrategyProvider with
      org.example.host.First;
}
