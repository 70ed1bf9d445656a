appId: app.shelflife.desktop
productName: Shelflife
directories:
  buildResources: scripts/packaging
files:
  - out
  - "!node_modules/better-sqlite3/{deps,src}"
# better-sqlite3 ships Node-API binaries, which need no rebuild.
npmRebuild: false
electronLanguages: [en, en-US, zh_CN, zh-CN]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
mac:
  target: dmg
  category: public.app-category.finance
win:
  target: nsis
linux:
  target: [AppImage, tar.gz]
  category: Finance
  executableName: shelflife-app
  extraFiles:
    - from: scripts/packaging/shelflife
      to: bin/shelflife
