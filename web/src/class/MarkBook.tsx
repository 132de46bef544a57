// A marked class: the grid, the commonest mistakes, and the ways to take the marks away.
import { useEffect, useState } from "preact/hooks";
import type { Paper, Source } from "../answer/marking.ts";
import { announce } from "../shell/announce.tsx";
import { download } from "../storage/files.ts";
import { Button } from "../ui/controls.tsx";
import { ErrorNotice } from "../ui/Notice.tsx";
import { Prose } from "../ui/Prose.tsx";
import { messageOf } from "../ui/words.ts";
import { FeedbackSheets } from "./FeedbackSheets.tsx";
import { Grid } from "./Grid.tsx";
import { exportMarks, type Marked, type Results } from "./marking.ts";
import { Review } from "./Review.tsx";

const MISTAKES_SHOWN = 8;

interface Props {
  question: Source;
  paper: Paper;
  answers: Marked[];
  results: Results;
}

export function MarkBook({ question, paper, answers, results }: Props) {
  const [mistake, setMistake] = useState<string>();
  // The order is fixed on opening, since settling an unsure answer moves it down the grid.
  const [review, setReview] = useState<{ order: number[]; first: number }>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => announce(results.headline), [results.headline]);

  const makers = new Set(results.mistakes.find(({ name }) => name === mistake)?.answers);
  const lines = results.lines.filter(({ index }) => makers.size === 0 || makers.has(index));
  const save = () =>
    exportMarks({ question, answers }).then(
      (text) => download(`${question.name.replace(/\.toml$/, "")}-marks.csv`, text),
      (error: unknown) => setFailure(messageOf(error)),
    );
  return (
    <div class="class-book">
      <section class="sheet stack tight" aria-label="Marks">
        <div class="cluster spread">
          <h2>{results.headline}</h2>
          <div class="cluster">
            <Button look="primary" icon="download" onClick={() => void save()}>
              Export CSV
            </Button>
            <Button icon="print" onClick={() => print()}>
              Print feedback
            </Button>
          </div>
        </div>
        <ErrorNotice message={failure} />
        {makers.size > 0 && (
          <p class="cluster">
            Only those with: <mark>{mistake}</mark>
            <Button look="quiet" icon="cross" onClick={() => setMistake(undefined)}>
              Show everyone
            </Button>
          </p>
        )}
        <Grid
          {...{ paper, answers, results, lines }}
          onOpen={(first) => setReview({ order: lines.map(({ index }) => index), first })}
        />
        <p class="small soft">
          Choose a name to read the answer and override a point. {paper.disclaimer}
        </p>
      </section>
      <div class="stack">
        <Mistakes {...{ results }} chosen={mistake} onChoose={setMistake} />
        <section class="sheet stack tight small">
          <h2>The points</h2>
          <ol class="class-key">
            {paper.points.map((point) => (
              <li key={point}>
                <Prose text={point} />
              </li>
            ))}
          </ol>
        </section>
      </div>
      {review && (
        <Review
          {...{ question, paper, answers, results, ...review }}
          onClose={() => setReview(undefined)}
        />
      )}
      <FeedbackSheets {...{ paper, answers, results }} />
    </div>
  );
}

interface MistakesProps {
  results: Results;
  chosen?: string;
  onChoose: (name?: string) => void;
}

function Mistakes({ results: { mistakes, marked }, chosen, onChoose }: MistakesProps) {
  return (
    <section class="sheet stack tight" aria-label="Commonest mistakes">
      <h2>Commonest mistakes</h2>
      {mistakes.length === 0 && <p class="soft">None at all.</p>}
      {mistakes.slice(0, MISTAKES_SHOWN).map(({ name, answers }) => (
        <button
          key={name}
          class="class-mistake"
          style={{ "--share": answers.length / marked }}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name === chosen ? undefined : name)}
        >
          <b>{answers.length}</b>
          <span>
            <Prose text={name} />
          </span>
        </button>
      ))}
    </section>
  );
}
