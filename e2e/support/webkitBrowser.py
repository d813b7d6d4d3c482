"""A WebKitGTK window for WebDriver. MiniBrowser is always private then, and asks where to save each download."""
import os
import sys

import gi

gi.require_versions({'Gtk': '3.0', 'WebKit2': '4.1'})
from gi.repository import GLib, Gtk, WebKit2

downloads, mode = sys.argv[1:]


def save_as(download, name):
    download.set_destination(GLib.filename_to_uri(os.path.join(downloads, name)))
    # The tests wait for this mark.
    download.connect('finished', lambda _: open(os.path.join(downloads, 'finished'), 'w').close())
    return True


def automate(_, session):
    info = WebKit2.ApplicationInfo()
    info.set_name('Reliquary tests')
    session.set_application_info(info)
    session.connect('create-web-view', lambda _: view)


context = WebKit2.WebContext.new_ephemeral() if mode == 'private' else WebKit2.WebContext()
context.set_automation_allowed(True)
context.connect('automation-started', automate)
context.connect('download-started', lambda _, download: download.connect('decide-destination', save_as))
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.connect('close', Gtk.main_quit)
view.load_uri('about:blank')
window = Gtk.Window(default_width=1440, default_height=900, child=view)
window.show_all()
Gtk.main()
