//! The console's own text.

macro_rules! words {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        pub struct Words {
            $(pub $name: &'static str,)*
        }

        const ENGLISH: Words = Words { $($name: $english,)* };
        const CHINESE: Words = Words { $($name: $chinese,)* };
    };
}

words! {
    launcher_hints: "[left][right] Choose    [a] Play", "[left][right] 选择    [a] 开始";
    menu_hint: "Menu", "菜单";
    one_player: "1 player", "单人";
    players: "1-# players", "1-# 人";
    broken: "This cart cannot be opened", "无法打开这张卡带";
    add_carts: "Add your own carts", "添加你的卡带";
    add_carts_how: "Put .cart files in", "把 .cart 文件放入";
    paused: "Paused", "已暂停";
    resume: "Resume", "继续";
    restart: "Restart", "重新开始";
    quit: "Quit to launcher", "返回卡带架";
    sharp_fit: "Picture: sharp fit", "画面：清晰铺满";
    integer: "Picture: whole pixels", "画面：整数倍";
    full_screen: "Full screen", "全屏";
    leave_full_screen: "Leave full screen", "退出全屏";
    exit: "Turn off", "关机";
    menu_hints: "[a] Select    [b] Back", "[a] 确定    [b] 返回";
    stopped: "The cart has stopped", "卡带出错了";
    failure_hints: "[a] Try again    [b] Quit to launcher", "[a] 重试    [b] 返回卡带架";
    saves_found: "Saves found", "发现存档";
    saves_belong: "Another cart has saves under the same name. They stay as they are, whichever you choose.",
        "另一张卡带有同名的存档。无论怎么选，原存档都不会改变。";
    copy_saves: "Start from a copy of them", "复制一份继续玩";
    fresh_saves: "Start afresh", "从头开始";
}

impl Words {
    pub fn of(language: &str) -> &'static Self {
        if language.starts_with("zh") { &CHINESE } else { &ENGLISH }
    }
}
