fun f() {
    track(Ev.OPEN_XML_FILE_ÉTÉ)
}
