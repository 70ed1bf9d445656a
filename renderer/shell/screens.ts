import {
  Activity,
  BookOpen,
  Briefcase,
  CalendarClock,
  Database,
  FlaskConical,
  LayoutDashboard,
  ListChecks,
  type LucideIcon,
  Settings,
  SlidersHorizontal,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Screen } from '../../shared/commands.ts';
import { DashboardScreen } from '../dashboard/DashboardScreen.tsx';
import { onDemand } from './onDemand.tsx';

export const SCREEN_PARTS: Record<Screen, { icon: LucideIcon; Body: ComponentType }> = {
  dashboard: { icon: LayoutDashboard, Body: DashboardScreen },
  review: { icon: ListChecks, Body: onDemand('ReviewScreen', () => import('../review/ReviewScreen.tsx')) },
  activity: { icon: Activity, Body: onDemand('ActivityScreen', () => import('../activity/ActivityScreen.tsx')) },
  policies: {
    icon: SlidersHorizontal,
    Body: onDemand('PoliciesScreen', () => import('../policies/PoliciesScreen.tsx')),
  },
  data: { icon: Database, Body: onDemand('DataScreen', () => import('../data/DataScreen.tsx')) },
  bench: { icon: FlaskConical, Body: onDemand('BenchScreen', () => import('../bench/BenchScreen.tsx')) },
  skills: { icon: BookOpen, Body: onDemand('SkillsScreen', () => import('../skills/SkillsScreen.tsx')) },
  desk: { icon: Briefcase, Body: onDemand('DeskScreen', () => import('../desk/DeskScreen.tsx')) },
  schedule: { icon: CalendarClock, Body: onDemand('ScheduleScreen', () => import('../schedule/ScheduleScreen.tsx')) },
  settings: { icon: Settings, Body: onDemand('SettingsScreen', () => import('../settings/SettingsScreen.tsx')) },
};
