import { SignInPage } from "../api";
import { mount } from "../ui";

mount(SignInPage);
