import { SignInPage, useSignedIn } from "../api";
import { matchPath, mount, usePath } from "../ui";
import { EventList } from "./EventList";
import { EventPages } from "./EventPages";
import "./cardroom.css";
import "./problems";

function App() {
  const path = usePath();
  if (!useSignedIn()) return <SignInPage />;
  const eventId = matchPath("/events/:id/*", path)?.id;
  return eventId ? <EventPages key={eventId} eventId={eventId} path={path} /> : <EventList />;
}

mount(App);
