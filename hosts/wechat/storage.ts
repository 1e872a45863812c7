// Storage throws when it is full.

export function load(key: string): string {
  try {
    return wx.getStorageSync(`arcade.${key}`) || '';
  } catch {
    return '';
  }
}

export function store(key: string, text: string): boolean {
  try {
    if (text) wx.setStorageSync(`arcade.${key}`, text);
    else wx.removeStorageSync(`arcade.${key}`);
    return true;
  } catch {
    return false;
  }
}
