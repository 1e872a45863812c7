// The parts of the lobby that need no server, which the exported site has too.

import type { ComponentChildren } from 'preact';

import { art } from '../common/assets';
import { allGames, formatScore, modeTitle } from '../common/catalogue';
import { Icon } from '../common/icon';
import { say, t } from '../common/language';
import { Cover } from '../common/parts';
import type { Game, Score } from '../common/types';

interface CardProps {
  game: Game;
  /** Where its picture leads, and where its words do if that is elsewhere. */
  play: string;
  about?: string;
  best?: Score;
  children?: ComponentChildren;
}

export function Card({ game, play, about = play, best, children }: CardProps) {
  const title = say(game.title);
  return (
    <li class="card">
      <a class="poster" href={play} aria-label={t(`Play ${title}`, `玩${title}`)}>
        <Cover game={game.id} />
        <span class="go">
          <Icon name="play" />
        </span>
      </a>
      {best && (
        <span class="badge" title={modeTitle(best)}>
          <Icon name="star" />
          {t('Best', '最佳')} {formatScore(best)}
        </span>
      )}
      <a class="about" href={about}>
        <h3>{title}</h3>
        <p class="muted">{say(game.tagline)}</p>
        {children}
      </a>
    </li>
  );
}

interface WelcomeProps {
  name?: string;
  play: (id: string) => void;
  /** A button that comes before Surprise me. */
  children?: ComponentChildren;
}

export function Welcome({ name, play, children }: WelcomeProps) {
  const games = allGames();
  const surprise = () => play(games[Math.floor(Math.random() * games.length)].id);
  return (
    <section class="welcome fairground">
      <img src={art('logo.svg')} alt="" />
      <div>
        <h1>{t('One more round?', '再来一局？')}</h1>
        <p>
          {name
            ? t(`Good to see you, ${name}.`, `${name}，欢迎回来。`)
            : t('No download, no sign-up. Tap and play.', '免下载，免注册，点开就玩。')}
        </p>
      </div>
      <div class="row">
        {children}
        {games.length > 0 && (
          <button class={children ? 'button violet' : 'button gold'} onClick={surprise}>
            <Icon name="dice" />
            {t('Surprise me', '随便玩玩')}
          </button>
        )}
      </div>
    </section>
  );
}
