fun f() {
    track("openXMLFileÉté")
}
