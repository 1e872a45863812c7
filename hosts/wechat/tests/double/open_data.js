/** Runs in the page: the open data context, a second realm with its own few members of `wx`. */
export function createOpenData({ createRealm, phone, later, demand, createImage }) {
  const canvas = document.createElement('canvas');
  const listeners = [];
  const bytes = (text) => new TextEncoder().encode(text).length;
  const pairs = (values, keyList) =>
    keyList.filter((key) => key in values).map((key) => ({ key, value: values[key] }));
  const people = (others, keyList) => {
    demand(phone.friendsAllowed, 'auth deny');
    const all = [{ nickname: 'Me', avatarUrl: '', cloud: phone.cloud }, ...others];
    return {
      data: all.map(({ cloud, ...person }) => ({ ...person, KVDataList: pairs(cloud, keyList) })),
    };
  };

  const context = canvas.getContext('2d');
  const { fillText, clearRect } = context;
  // A test reads the list through these, since the game must not be able to.
  context.clearRect = (...box) => ((phone.friendTexts = []), clearRect.apply(context, box));
  context.fillText = (text, ...place) => (
    phone.friendTexts.push(text),
    fillText.call(context, text, ...place)
  );
  const sealed = () => demand(false, 'the shared canvas cannot be read back');
  Object.assign(canvas, { getContext: sealed, toDataURL: sealed, toTempFilePathSync: sealed });

  const wx = {
    createImage,
    onMessage: (listener) => void listeners.push(listener),
    getSharedCanvas: () =>
      Object.freeze({ getContext: (kind) => (kind === '2d' ? context : null) }),
    getUserCloudStorage: later(({ keyList }) => ({ KVDataList: pairs(phone.cloud, keyList) })),
    getFriendCloudStorage: later(({ keyList }) => people(phone.friends, keyList)),
    getGroupCloudStorage: later(({ keyList, shareTicket }) => {
      demand(shareTicket && shareTicket === phone.shareTicket, 'the share ticket is invalid');
      return people(phone.group, keyList);
    }),
    setUserCloudStorage: later(({ KVDataList }) => {
      for (const { key, value } of KVDataList) {
        demand(bytes(key) <= 128 && bytes(key + value) <= 1024, 'the pair is too large');
        demand(
          key in phone.cloud || Object.keys(phone.cloud).length < 128,
          'there are too many pairs',
        );
        phone.cloud[key] = value;
      }
    }),
  };

  function postMessage(message) {
    const copy = JSON.stringify(
      message,
      (_, value) => (demand(typeof value !== 'function', 'only data can be sent'), value),
    );
    setTimeout(() => listeners.forEach((listener) => listener(JSON.parse(copy))));
  }
  return { inside: createRealm(wx, phone), outside: { canvas, postMessage } };
}
