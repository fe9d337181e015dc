-- today: 2026-01-07
-- weight: 3
CREATE TABLE Homes AS SELECT 'P'||(2000+i) "Prop Ref", pick(i,'e',['Larch Green','Millfield','Canal Side','St Annes','Hollybank','The Meadows']) "Estate", pick(i,'t',['Flat','House','Maisonette','Bungalow']) "Prop Type", num(i,'b',1,4) "Beds", num(i,'y',1935,2018) "Yr Built", round(72+"Beds"*14+rnd(i,'r')*15,2) "Weekly Rent" FROM range(1,451) t(i);
CREATE TABLE Contractors AS FROM (VALUES ('C1','In-House Team','Internal'),('C2','Brayford Building','External'),('C3','Swift Maintenance','External'),('C4','Keel Property Care','External'),('C5','Norden Services','External')) t("Contr Code","Contractor Name","Contractor Type");
CREATE TABLE Jobs AS WITH a AS (SELECT i, DATE '2024-04-01'+num(i,'d',0,639)::INT d, pick(i,'p',[3,2,1]) p, pick(i,'c',['C1','C3','C2','C4','C5']) c, floor([1.5,7,28][p]*rnd(i,'n')*(1.1+rnd(c,'s')*.5))::INT n, CASE WHEN rnd(i,'x')<.05 THEN 'Cancelled' WHEN d+n>DATE '2025-12-31' OR (d>DATE '2025-09-01' AND rnd(i,'op')<.12) THEN 'Open' ELSE 'Completed' END s FROM range(1,2801) t(i)) SELECT 'WO'||(70000+i) "Job No", 'P'||(2000+num(i,'h',1,450)) "Prop Ref", c "Contr Code", pick(i,'t',['Plumbing','Heating','Electrical','Joinery','Damp & Mould','Roofing','Glazing']) "Trade", ['P1 - Emergency','P2 - Urgent','P3 - Routine'][p] "Priority", d "Date Raised", d+[1,7,28][p] "Target Date", CASE WHEN s='Completed' THEN d+n END "Date Completed", s "Job Status", CASE WHEN s='Completed' THEN n END "Days To Complete", CASE WHEN s='Completed' THEN CASE WHEN d+n<="Target Date" THEN 'Y' ELSE 'N' END END "In Target", CASE WHEN s='Completed' THEN CASE WHEN rnd(i,'f')<.78 THEN 'Y' ELSE 'N' END END "First Time Fix", num(i,'e',6,45)*CASE "Trade" WHEN 'Roofing' THEN 35 WHEN 'Damp & Mould' THEN 22 ELSE 10 END "Est Cost", CASE WHEN s='Completed' THEN round("Est Cost"*(.75+rnd(i,'a')*.65),2) END "Actual Cost", CASE WHEN s='Completed' AND rnd(i,'sv')<.45 THEN pick(i,'sa',[5,4,3,2,1]) END "Tenant Sat (1-5)", pick(i,'no',[NULL,'Call before visit','Tenant works nights','Key with neighbour','Dog at property']) "Access Notes" FROM a ORDER BY d,i;
--? How many repairs were raised last month?
SELECT count(*) FROM Jobs WHERE "Date Raised">='2025-12-01'
--? open jobs by priority
SELECT count(*) FROM Jobs WHERE "Job Status"='Open' GROUP BY Priority
--? What did we spend on roofing in 2025?
SELECT sum("Actual Cost") FROM Jobs WHERE Trade='Roofing' AND year("Date Raised")=2025
SELECT sum("Actual Cost") FROM Jobs WHERE Trade='Roofing' AND year("Date Completed")=2025
--? average days to complete an urgent job
SELECT avg("Days To Complete") FROM Jobs WHERE Priority='P2 - Urgent'
--? How many homes on each estate?
SELECT count(*) FROM Homes GROUP BY Estate
--? damp and mould jobs at Millfield
SELECT count(*) FROM Jobs JOIN Homes USING("Prop Ref") WHERE Trade='Damp & Mould' AND Estate='Millfield'
--? Spend by contractor
SELECT sum("Actual Cost") FROM Jobs GROUP BY "Contr Code"
--? How many jobs did Swift complete in November?
SELECT count(*) FROM Jobs WHERE "Contr Code"='C3' AND strftime("Date Completed",'%Y-%m')='2025-11'
--? average rent for a 2 bed
SELECT avg("Weekly Rent") FROM Homes WHERE Beds=2
--? Estimated cost of the open jobs
SELECT sum("Est Cost") FROM Jobs WHERE "Job Status"='Open'
--? emergency repairs last year
SELECT count(*) FROM Jobs WHERE Priority='P1 - Emergency' AND year("Date Raised")=2025
--? How happy are residents with our work?
SELECT avg("Tenant Sat (1-5)") FROM Jobs
--? how big is the backlog?
SELECT count(*) FROM Jobs WHERE "Job Status"='Open'
--? What percent of jobs are completed in target?
/*among*/ SELECT avg(("In Target"='Y')::INT) FROM Jobs
--? first time fix rate by trade
SELECT avg(("First Time Fix"='Y')::INT) FROM Jobs GROUP BY Trade
--? What share of spend goes to external contractors?
/*among*/ SELECT sum("Actual Cost") FILTER ("Contr Code"<>'C1')/sum("Actual Cost") FROM Jobs
--? repairs per home
/*among*/ SELECT count(*)/450 FROM Jobs
/*among*/ SELECT count(*)/count(DISTINCT "Prop Ref") FROM Jobs
--? Heating jobs raised by month in 2025
SELECT count(*) FROM Jobs WHERE Trade='Heating' AND year("Date Raised")=2025 GROUP BY month("Date Raised")
--? estimated vs actual cost on completed jobs
/*among*/ SELECT sum("Est Cost"),sum("Actual Cost") FROM Jobs WHERE "Job Status"='Completed'
/*among*/ SELECT avg("Est Cost"),avg("Actual Cost") FROM Jobs WHERE "Job Status"='Completed'
--? Is the average job dearer in houses than flats?
/*among*/ SELECT avg("Actual Cost") FROM Jobs JOIN Homes USING("Prop Ref") WHERE "Prop Type" IN ('House','Flat') GROUP BY "Prop Type"
--? jobs raised Q4 2025 against Q4 2024
/*among*/ SELECT count(*) FROM Jobs WHERE quarter("Date Raised")=4 GROUP BY year("Date Raised")
--? Top 10 properties by repair spend
SELECT "Prop Ref" FROM Jobs GROUP BY 1 ORDER BY sum("Actual Cost") DESC NULLS LAST LIMIT 10
--? Which contractor is slowest?
/*first*/ SELECT "Contractor Name" FROM Jobs JOIN Contractors USING("Contr Code") GROUP BY 1 ORDER BY avg("Days To Complete") DESC
--? which estate has the most emergency jobs
/*first*/ SELECT Estate FROM Jobs JOIN Homes USING("Prop Ref") WHERE Priority='P1 - Emergency' GROUP BY 1 ORDER BY count(*) DESC
--? Which trade has the lowest satisfaction?
/*first*/ SELECT Trade FROM Jobs GROUP BY 1 ORDER BY avg("Tenant Sat (1-5)")
--? How many repairs were raised last month? >> by estate
SELECT count(*) FROM Jobs JOIN Homes USING("Prop Ref") WHERE "Date Raised">='2025-12-01' GROUP BY Estate
--? average days to complete an urgent job >> and routine?
SELECT avg("Days To Complete") FROM Jobs WHERE Priority='P3 - Routine'
--? Spend by contractor >> plumbing only
SELECT sum("Actual Cost") FROM Jobs WHERE Trade='Plumbing' GROUP BY "Contr Code"
--? Total rent arrears by estate
--? how many homes are empty right now
