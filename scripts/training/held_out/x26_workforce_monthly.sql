-- today: 2025-09-08
CREATE TABLE _b AS SELECT m,s,d,m*100+s*10+d i,num(i,'h',0,3+(d=0)::INT*3) h,num(i,'v',0,2+(d=0)::INT*2) v,(rnd(i,'x')<.25)::INT x FROM range(32) a(m),range(4) b(s),range(6) c(d);
CREATE TABLE workforce_kpis AS SELECT 2023+m//12 AS "Year", strftime(make_date(2023,1+m%12,1),'%b') AS "Month", ['Dayton','Tulsa','Reno','Macon'][s+1] AS "Site", ['Production','Warehouse','Engineering','Customer Care','Sales','Finance'][d+1] AS "Function", ([140,70,45,55,38,30][d+1]+num(s*10+d,'b',0,25)+sum(h-v-x) OVER (PARTITION BY s,d ORDER BY m))::INT AS "Closing HC", round("Closing HC"*.94,1) AS "FTE", h AS "Hires", v AS "Vol Terms", x AS "Invol Terms", num(i,'o',0,7) AS "Open Reqs", round("FTE"*162)::INT AS "Sched Hrs", round("Sched Hrs"*(.015+s*.004+rnd(i,'s')*.03))::INT AS "Sick Hrs", round("Sched Hrs"*rnd(i,'ot')*CASE WHEN d<2 THEN .12 ELSE .02 END)::INT AS "OT Hrs", round("FTE"*[3900,3500,7800,3600,6100,6500][d+1]*(1+m*.003))::INT AS "Base Payroll ($)", "OT Hrs"*36 AS "OT Cost ($)", CASE WHEN d IN (0,1,3) THEN num(i,'a',0,24000) END AS "Agency Spend ($)", num(i,'t',10,260) AS "Training Hrs" FROM _b ORDER BY m,s,d;
--? What's our current headcount?
SELECT sum("Closing HC") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Aug'
--? hires this year by site
SELECT sum(Hires) FROM workforce_kpis WHERE "Year"=2025 GROUP BY Site
--? Overtime hours last month
SELECT sum("OT Hrs") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Aug'
--? agency spend 2024
SELECT sum("Agency Spend ($)") FROM workforce_kpis WHERE "Year"=2024
--? How many training hours did Engineering do in March?
SELECT sum("Training Hrs") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Mar' AND "Function"='Engineering'
--? FTE by function last month
SELECT sum(FTE) FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Aug' GROUP BY "Function"
--? Sick hours at Reno this year
SELECT sum("Sick Hrs") FROM workforce_kpis WHERE "Year"=2025 AND Site='Reno'
--? how many people quit last year?
SELECT sum("Vol Terms") FROM workforce_kpis WHERE "Year"=2024
--? How many have we let go this year?
SELECT sum("Invol Terms") FROM workforce_kpis WHERE "Year"=2025
--? how many vacancies do we have right now
SELECT sum("Open Reqs") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Aug'
--? What was the wage bill in July?
SELECT sum("Base Payroll ($)") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Jul'
SELECT sum("Base Payroll ($)"+"OT Cost ($)") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Jul'
--? which plant leans on temps the most
/*first*/ SELECT Site FROM workforce_kpis GROUP BY 1 ORDER BY sum("Agency Spend ($)") DESC
--? Sickness rate by site
SELECT sum("Sick Hrs")/sum("Sched Hrs") FROM workforce_kpis GROUP BY Site
--? What share of terminations are voluntary?
/*among*/ SELECT sum("Vol Terms")/sum("Vol Terms"+"Invol Terms") FROM workforce_kpis
--? overtime cost as % of base payroll in 2024
/*among*/ SELECT sum("OT Cost ($)")/sum("Base Payroll ($)") FROM workforce_kpis WHERE "Year"=2024
--? Headcount by month this year
SELECT sum("Closing HC") FROM workforce_kpis WHERE "Year"=2025 GROUP BY "Month"
--? How did base payroll change from 2023 to 2024?
/*among*/ SELECT sum("Base Payroll ($)") FROM workforce_kpis WHERE "Year"<2025 GROUP BY "Year"
/*among*/ SELECT sum("Base Payroll ($)") FILTER("Year"=2024)/sum("Base Payroll ($)") FILTER("Year"=2023)-1 FROM workforce_kpis
/*among*/ SELECT sum("Base Payroll ($)") FILTER("Year"=2024)-sum("Base Payroll ($)") FILTER("Year"=2023) FROM workforce_kpis
--? Did Tulsa hire more than Macon last year?
/*among*/ SELECT sum(Hires) FROM workforce_kpis WHERE "Year"=2024 AND Site IN ('Tulsa','Macon') GROUP BY Site
--? Which function has the most overtime?
/*first*/ SELECT "Function" FROM workforce_kpis GROUP BY 1 ORDER BY sum("OT Hrs") DESC
--? top 2 sites by training hours in 2025
SELECT Site,sum("Training Hrs") FROM workforce_kpis WHERE "Year"=2025 GROUP BY 1 ORDER BY 2 DESC LIMIT 2
--? What's our current headcount? >> by site
SELECT sum("Closing HC") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Aug' GROUP BY Site
--? Overtime hours last month >> and what did that cost?
SELECT sum("OT Cost ($)") FROM workforce_kpis WHERE "Year"=2025 AND "Month"='Aug'
--? agency spend 2024 >> warehouse only
SELECT sum("Agency Spend ($)") FROM workforce_kpis WHERE "Year"=2024 AND "Function"='Warehouse'
--? How many women do we employ?
--? average time to hire
