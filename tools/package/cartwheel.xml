<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cartwheel-cart">
    <comment>Cartwheel cartridge</comment>
    <comment xml:lang="zh_CN">Cartwheel 卡带</comment>
    <sub-class-of type="application/zip"/>
    <icon name="cartwheel"/>
    <glob pattern="*.cart"/>
  </mime-type>
</mime-info>
