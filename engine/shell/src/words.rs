//! The console's own text. A `#` is filled in.

macro_rules! words {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        pub struct Words { $(pub $name: &'static str,)* }
        const ENGLISH: Words = Words { $($name: $english,)* };
        const CHINESE: Words = Words { $($name: $chinese,)* };
    };
}

words! {
    tag: "en", "zh";
    launcher_hints: "[a] Play   [x] More   [y] Favourite   ", "[a] 开始   [x] 更多   [y] 收藏   ";
    shelf_hint: "[up][down] Shelf", "[up][down] 分类";
    menu_hint: "Menu", "菜单";
    all_carts: "All", "全部";
    recent: "Recent", "最近";
    favourites: "Favourites", "收藏";
    no_recent: "Nothing played yet", "还没有玩过的卡带";
    no_recent_how: "Carts that you play appear here, the latest first.", "玩过的卡带会按时间排在这里。";
    no_favourites: "No favourites yet", "还没有收藏";
    no_favourites_how: "Carts that you mark with a star appear here.", "加了星标的卡带会出现在这里。";
    one_player: "1 player", "单人";
    players: "1-# players", "1-# 人";
    minutes: "# min", "# 分钟";
    hours: "# h", "# 小时";
    broken: "This cart cannot be opened", "无法打开这张卡带";
    add_carts: "Add your own carts", "添加你的卡带";
    add_carts_how: "Drop one on this window, or put .cart files in #", "把卡带拖到窗口上，或把 .cart 文件放入 #";
    added: "Added to the library: #", "已加入卡带架：#";
    not_added: "This cannot be added: #", "无法添加：#";
    play: "Play", "开始";
    favourite: "Favourite", "收藏";

    paused: "Paused", "已暂停";
    unplugged: "Player #'s pad is unplugged", "玩家 # 的手柄已断开";
    resume: "Resume", "继续";
    restart: "Restart", "重新开始";
    quit: "Quit to launcher", "返回卡带架";
    exit: "Turn off", "关机";
    menu_hints: "[a] Select    [b] Back", "[a] 确定    [b] 返回";
    adjust_hints: "[left][right] Change    [b] Back", "[left][right] 调整    [b] 返回";
    on: "On", "开";
    off: "Off", "关";
    automatic: "Automatic", "自动";
    nothing: "Nothing here yet", "这里还是空的";

    states: "Quick states", "即时存档";
    states_last: "They stay until you replace them. After an update to the cart or the console, one may play out differently.",
        "即时存档会一直保留，直到你覆盖它。卡带或主机更新之后，读档得到的结果可能与存档时不同。";
    states_hints: "[a] Load    [x] Save here    [b] Back", "[a] 读取    [x] 存到这里    [b] 返回";
    state: "State #", "即时存档 #";
    before_load: "Before loading", "读档之前";
    empty: "Empty", "空";
    state_saved: "Saved as state #", "已存到即时存档 #";
    state_empty: "That quick state is empty", "这个即时存档是空的";
    no_states: "There are no quick states online or in a replay", "联机或回放时不能使用即时存档";
    catching_up: "Catching up", "正在追赶";
    displaced: "Overwritten saves", "被覆盖的存档";
    displaced_why: "These were overwritten after going back in time. Bringing one back restarts the cart, and keeps the save that it replaces.",
        "这些存档在倒带或读档后被覆盖。恢复其中一个会重新启动卡带，被替换的存档也会保留。";

    brought_back: "Brought back the save of #", "已恢复 # 的存档";
    replays: "Replays", "录像";
    keep_replay: "Keep a replay", "保存录像";
    screenshot: "Take a screenshot", "截图";
    clip: "Save the last 10 s as a GIF", "把最近 10 秒存为 GIF";
    capture: "Capture", "录制与截图";
    kept: "Saved as #", "已保存到 #";
    not_kept: "Not saved: #", "未能保存：#";
    making_clip: "Making a GIF...", "正在生成 GIF…";
    pause: "Pause", "暂停";
    again: "Again", "重播";
    replay_hints: "[a] #  [left][right] Seek  [up][down] Speed  [b] Leave", "[a] #  [left][right] 跳转  [up][down] 速度  [b] 退出";
    departs: "From tick #, this plays out differently than it first did", "从第 # 帧起，运行结果与当初不同";
    other_version: "This was recorded on another version of the cart or the console", "这段录像来自另一个版本的卡带或主机";
    no_cart: "Its cart, #, is not in the library", "卡带架上没有它的卡带 #";

    settings: "Settings", "设置";
    settings_unused: "The settings were not read: #", "未能读取设置：#";
    language: "Language", "语言";
    picture_and_sound: "Picture and sound", "画面与声音";
    picture: "Picture", "画面";
    sharp_fit: "Sharp fit", "清晰铺满";
    integer: "Whole pixels", "整数倍";
    crt: "CRT", "显像管";
    curved_crt: "Curved CRT", "曲面显像管";
    full_screen: "Full screen", "全屏";
    master_volume: "Volume", "总音量";
    music_volume: "Music", "音乐";
    effects_volume: "Effects", "音效";
    access: "Accessibility", "辅助功能";
    game_speed: "Game speed", "游戏速度";
    color_filter: "Colour filter", "色觉滤镜";
    protanopia: "Red-blind", "红色盲";
    deuteranopia: "Green-blind", "绿色盲";
    tritanopia: "Blue-blind", "蓝色盲";
    reduce_flashing: "Reduce flashing", "减少闪烁";

    controls: "Controls", "按键";
    keyboard: "Keyboard, alone", "键盘（单人）";
    keyboard_left: "Keyboard, left half", "键盘（左半）";
    keyboard_right: "Keyboard, right half", "键盘（右半）";
    mouse: "Mouse", "鼠标";
    changed: "Changed", "已修改";
    set_all: "Set every button", "依次设置全部按键";
    defaults: "Back to the defaults", "恢复默认";
    keyboard_defaults: "Whole keyboard back to the defaults", "整个键盘恢复默认";
    actions: "Up|Down|Left|Right|A|B|X|Y|L|R|Start|Select|Rewind|Fast-forward|Menu", "上|下|左|右|A|B|X|Y|L|R|开始|选择|倒带|快进|菜单";
    press_for: "Press the control for #", "请按下要用作「#」的键";
    press_or_wait: "Wait # s to leave it as it is", "等待 # 秒则保持不变";
    exchanged: "That was in use for #, which now has the old control", "这个键原来是「#」，两者已互换";
    taken: "That was in use for #, which now has no control of its own", "这个键原来是「#」，后者现在没有专用的键";
    conflict: "also #", "与「#」冲突";
    either_half: "Keys of either half", "用左半或右半的键";
    unbound: "None", "无";
    order: "Order of players", "玩家顺序";
    order_hints: "[left][right] Move    [b] Back", "[left][right] 移动    [b] 返回";
    player: "Player #", "玩家 #";
    test: "Test the controls", "测试按键";
    test_hints: "Hold [b] to go back", "按住 [b] 返回";
    last_pressed: "Last pressed: #", "最近按下：#";

    host: "Host an online game", "创建联机游戏";
    join: "Join an online game", "加入联机游戏";
    tell_guests: "Tell the other players these:", "把下面的信息告诉其他玩家：";
    address: "Address", "地址";
    address_example: "such as 192.168.1.20:7447", "例如 192.168.1.20:7447";
    code: "Code", "口令";
    present: "Players ready: #", "已就绪的玩家：#";
    start_hints: "[a] Start now    [b] Cancel", "[a] 现在开始    [b] 取消";
    cancel_hints: "[b] Cancel", "[b] 取消";
    entry_hints: "[a] Type   [b] Delete   [start] Done", "[a] 输入   [b] 删除   [start] 完成";
    typing_hints: "Enter: done    Esc: back", "Enter：完成    Esc：返回";
    bad_code: "A code is 16 letters and digits", "口令是 16 位字母和数字";
    knocking: "Calling the host...", "正在呼叫主机…";
    offered: "You do not have the host's cart. Fetch it and add it to your library?", "你还没有主机的这张卡带。要下载并加入卡带架吗？";
    fetch_hints: "[a] Fetch it    [b] Cancel", "[a] 下载    [b] 取消";
    fetching: "Fetching the cart...", "正在下载卡带…";
    connecting: "Connecting...", "正在连接…";
    no_answer: "No answer from #. Either the address is wrong or cannot be reached, or the code is wrong.", "# 没有回应。可能是地址有误或无法连通，也可能是口令有误。";
    other_engine: "The host has another version of Cartwheel: #", "主机的 Cartwheel 版本不同：#";
    other_cart: "The host has another cart, or another version of it: #", "主机的卡带或其版本不同：#";
    full: "That game is full, or has started", "游戏人数已满，或已经开始";
    host_left: "The host has left", "主机已离开";
    player_left: "Player # has left. The game goes on without them.", "玩家 # 已离开，游戏继续。";
    desync: "The match was stopped: the consoles went out of sync by tick #.", "对局已停止：各主机在第 # 帧前出现了不同步。";
    input_delay: "Input delay", "输入延迟";
    online: "The game goes on", "游戏仍在进行";
    ping: "Ping", "网络延迟";
    rollback: "Rollback", "回滚";

    inspector_hints: "F6 pause  F7 step  F8 slow", "F6 暂停  F7 单步  F8 慢速";
    stopped: "The cart has stopped", "卡带出错了";
    failure_hints: "[a] Try again    [b] Quit to launcher", "[a] 重试    [b] 返回卡带架";
    fix_hint: "Save a fix to carry on", "保存修改即可继续";
    failure_replay: "Replay: #", "录像：#";
    saves_found: "Saves found", "发现存档";
    saves_belong: "Another cart has saves under the same name. They stay as they are, whichever you choose.",
        "另一张卡带留下了同名的存档。无论你选择哪一项，原来的存档都会原样保留。";
    copy_saves: "Start from a copy of them", "复制一份继续玩";
    fresh_saves: "Start afresh", "从头开始";
}

pub fn fill(words: &str, value: impl std::fmt::Display) -> String {
    words.replacen('#', &value.to_string(), 1)
}

/// Minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / machine::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn date(moment: std::time::SystemTime) -> String {
    chrono::DateTime::<chrono::Local>::from(moment).format("%Y-%m-%d %H:%M:%S").to_string()
}

impl Words {
    pub fn of(language: &str) -> &'static Self {
        if language.starts_with("zh") { &CHINESE } else { &ENGLISH }
    }

    pub fn action(&self, action: input::Action) -> &'static str {
        self.actions.split('|').nth(action as usize).unwrap_or_default()
    }

    pub fn layout(&self, layout: &input::Layout) -> String {
        match layout.source {
            input::Source::SharedKeys => self.keyboard,
            input::Source::LeftKeys => self.keyboard_left,
            input::Source::RightKeys => self.keyboard_right,
            input::Source::Mouse => self.mouse,
            input::Source::Pad(_) => &layout.name,
        }
        .into()
    }
}
