import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MapSymbol } from "../../formats/import/symbols/guess-symbols.js";
import { GAP, MEANINGS, type Meaning } from "../../formats/import/symbols/legend.js";
import { SymbolQuestion } from "../../formats/import/symbols/symbol-question.js";
import type { ReadStage } from "../../formats/stage/stage-source.js";
import { legendText, symbolMeaningText } from "../../text/data/legend.js";
import { forScreen, located } from "../../text/message.js";
import { FileProblem } from "../../text/problem.js";
import { type Language, printable, type Text } from "../../text/text.js";
import { LegendMap } from "./legend-map.js";

interface Props {
  readonly first: SymbolQuestion;
  readonly fileName: string;
  readonly language: Language;
  done(stages: ReadStage[] | null): void;
}

/** Lets the player say what a map's symbols are. Gives the stages that result, or null if they give up. */
export function askLegend(
  question: SymbolQuestion,
  fileName: string,
  language: Language,
): Promise<ReadStage[] | null> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "legend";
  dialog.setAttribute("aria-labelledby", "legend-title");
  // Keys belong to the form, and must not reach the menu behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  return new Promise((resolve) => {
    const done = (stages: ReadStage[] | null): void => {
      render(null, dialog);
      dialog.remove();
      resolve(stages);
    };
    dialog.addEventListener("close", () => done(null));
    render(<LegendForm first={question} fileName={fileName} language={language} done={done} />, dialog);
    dialog.showModal();
  });
}

function LegendForm({ first, fileName, language, done }: Props): VNode {
  const faultOf = (error: FileProblem): Text | undefined => {
    const text = error instanceof SymbolQuestion ? error.fault : error.text;
    return text && forScreen(located(fileName, error, text));
  };
  const [question, setQuestion] = useState(first);
  const [fault, setFault] = useState(faultOf(first));
  const [chosen, setChosen] = useState<ReadonlyMap<string, Meaning>>(new Map());
  const [picked, setPicked] = useState<string>();
  const [shown, setShown] = useState(0);
  const { maps } = question;
  // The symbols that were in doubt at the start are listed first, and keep their places as the player answers.
  const doubts = new Set(first.symbols.flatMap((symbol) => (symbol.isInDoubt ? [symbol.first.text] : [])));
  const rank = (symbol: MapSymbol): number => (doubts.has(symbol.first.text) ? 0 : 1);
  const symbols = [...question.symbols].sort((a, b) => rank(a) - rank(b));
  useLayoutEffect(() => {
    if (picked) document.querySelector(".legend label.picked")?.scrollIntoView({ block: "nearest" });
  }, [picked]);
  const rows = maps[shown % maps.length] ?? [];
  const guesses = new Map(symbols.map(({ first: { text }, guess }) => [text, guess]));
  const meaningOf = (symbol: string): Meaning => chosen.get(symbol) ?? guesses.get(symbol) ?? "floor";

  const choose = (symbol: string, meaning: Meaning): void => {
    setChosen(new Map(chosen).set(symbol, meaning));
    setFault(undefined);
    setPicked(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    // A symbol that keeps its usual meaning is left out, so that an arrow keeps its heading.
    const said = symbols.filter(
      ({ first: { text }, isInDoubt, usual }) => isInDoubt || meaningOf(text) !== usual,
    );
    const meanings = new Map(said.map(({ first: { text } }) => [text, meaningOf(text)]));
    try {
      done(question.answer(meanings));
    } catch (error) {
      if (!(error instanceof FileProblem)) throw error;
      setChosen(new Map([...chosen, ...meanings]));
      setFault(faultOf(error));
      if (error instanceof SymbolQuestion) setQuestion(error);
    }
  };

  return (
    <form onSubmit={submit}>
      <header>
        <h2 id="legend-title">{legendText.title[language]}</h2>
        <p>{`${printable(fileName)} · ${legendText.lead[language]}`}</p>
      </header>
      <figure>
        <LegendMap
          rows={rows}
          label={legendText.picture(rows[0]?.length ?? 0, rows.length)[language]}
          picked={picked}
          meaningOf={meaningOf}
          pick={setPicked}
        />
        {maps.length > 1 && (
          <button type="button" onClick={() => setShown(shown + 1)}>
            {legendText.nextMap((shown % maps.length) + 1, maps.length)[language]}
          </button>
        )}
      </figure>
      <div class="symbols">
        {symbols.map(({ first: { text }, count, isInDoubt }) => (
          <label key={text} class={text === picked ? "picked" : ""}>
            <b class={`means-${meaningOf(text)}`}>
              {text === GAP ? legendText.space[language] : printable(text)}
            </b>
            <span>
              {legendText.cells(count)[language]}
              {isInDoubt && !chosen.has(text) && <mark>{legendText.guessed[language]}</mark>}
            </span>
            <select
              value={meaningOf(text)}
              onFocus={() => setPicked(text)}
              onChange={({ currentTarget }) => choose(text, currentTarget.value as Meaning)}
            >
              {(Object.keys(MEANINGS) as Meaning[]).map((meaning) => (
                <option key={meaning} value={meaning}>
                  {symbolMeaningText[meaning][language]}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <footer>
        <p role="alert">{fault?.[language]}</p>
        <button type="button" onClick={() => done(null)}>
          {legendText.cancel[language]}
        </button>
        <button type="submit" autofocus>
          {legendText.play[language]}
        </button>
      </footer>
    </form>
  );
}
