import type { FriendBoard } from '../../common/platform';

export interface Row {
  nickname: string;
  avatarUrl: string;
  score: number;
}

// In the units of the shell's own ranking, which this imitates.
const width = 284;
const rowHeight = 46;
const medals = ['#f5b50f', '#9aa7c4', '#db8a4d'];
const [ink, faintInk, sand] = ['#2e2157', '#776b99', '#f1e4d0'];

/** Draws a ranking on the shared canvas whenever it changes. */
export function createList(context: CanvasRenderingContext2D, board: FriendBoard) {
  const unit = board.width / width;
  const height = board.height / unit;
  const avatars = new Map<string, { image: WechatMinigame.Image; loaded: boolean }>();
  let rows: Row[] = [];
  let notice = board.chinese ? '加载中…' : 'Loading…';
  let top = 0;
  let open = true;

  function write(
    text: string,
    x: number,
    y: number,
    align: CanvasTextAlign,
    colour: string,
    room: number,
  ): void {
    Object.assign(context, {
      fillStyle: colour,
      textAlign: align,
      textBaseline: 'middle',
      font: 'bold 15px sans-serif',
    });
    context.fillText(text, x, y, room);
  }

  function disc(x: number, y: number, radius: number, colour: string): void {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  /** Only those in sight are fetched. */
  function avatarAt(src: string): CanvasImageSource | undefined {
    const known = avatars.get(src);
    if (known) return known.loaded ? (known.image as unknown as CanvasImageSource) : undefined;
    const avatar = { image: wx.createImage(), loaded: false };
    avatars.set(src, avatar);
    avatar.image.onload = () => ((avatar.loaded = true), draw());
    avatar.image.src = src;
  }

  function drawRow({ nickname, avatarUrl, score }: Row, y: number): void {
    Object.assign(context, {
      strokeStyle: sand,
      fillStyle: sand,
      lineJoin: 'round',
      lineWidth: 24,
    });
    context.strokeRect(12, y - 9, width - 24, 18);
    const rank = 1 + rows.findIndex((row) => row.score === score);
    if (rank <= medals.length) disc(22, y, 14, medals[rank - 1]);
    write(String(rank), 22, y, 'center', rank <= medals.length ? '#fff' : faintInk, 36);

    disc(60, y, 17, faintInk);
    const avatar = avatarUrl ? avatarAt(avatarUrl) : undefined;
    if (avatar) {
      context.save();
      context.clip();
      context.drawImage(avatar, 43, y - 17, 34, 34);
      context.restore();
    }
    write(nickname, 85, y, 'left', ink, 108);
    write(board.time ? (score / 1000).toFixed(3) : String(score), width - 12, y, 'right', ink, 74);
  }

  function draw(): void {
    if (!open) return;
    context.setTransform(unit, 0, 0, unit, 0, 0);
    context.clearRect(0, 0, width, height);
    if (rows.length === 0) write(notice, width / 2, height / 2, 'center', faintInk, width);
    rows.forEach((row, index) => {
      const y = index * rowHeight + 21 - top;
      if (y > -rowHeight && y < height + rowHeight) drawRow(row, y);
    });
  }

  draw();
  return {
    show(fetched: Row[]): void {
      rows = fetched;
      notice = board.chinese ? '还没有人上榜' : 'Nobody yet';
      draw();
    },
    refuse(): void {
      notice = board.chinese
        ? '请在设置中允许使用朋友信息'
        : 'Allow friend information in Settings';
      draw();
    },
    scroll(pixels: number): void {
      top = Math.max(0, Math.min(top + pixels / unit, rows.length * rowHeight - height));
      draw();
    },
    close: () => void (open = false),
  };
}
