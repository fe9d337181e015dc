-- today: 2025-03-10
-- offers: false
CREATE TABLE _a AS SELECT i, DATE '2021-01-11'+num(i,'s',0,1480)::INT AS s, num(i,'du',120,560)::INT AS du, num(i,'sl',-30,80)::INT AS sl, round(200000+rnd(i,'b')**2*7800000,-2)::BIGINT AS b FROM range(0,360) t(i);
CREATE TABLE _b AS SELECT *, CASE WHEN rnd(i,'h')<0.05 THEN 'On Hold' WHEN s+du+sl<DATE '2025-03-01' THEN 'Complete' ELSE 'In Progress' END AS st FROM _a;
CREATE TABLE _c AS SELECT *, CASE st WHEN 'Complete' THEN 100 WHEN 'On Hold' THEN num(i,'pc',5,60) ELSE least(98,round(100*(DATE '2025-03-01'-s)/(du+sl)))::INT END AS pc FROM _b;
CREATE TABLE "Project Register" AS SELECT 'J-'||(2100+i) AS "Job No", ['Maple','Harbor','Cedar','Union','Lincoln','Prairie','Granite','Sunset','Fulton','Juniper','Madison','Canyon'][i%12+1]||' '||['Street','Park','Ridge','Point','Creek','Hill'][(i//12)%6+1]||' '||['Apartments','Clinic','School','Warehouse','Plaza'][i//72+1] AS "Project Name", ['Residential','Healthcare','Education','Industrial','Retail'][i//72+1] AS "Sector", pick(i,'c',['Westbrook Holdings','Lone Star Partners','Meridian Trust','Oakline Group','Travis Development','Sable Capital']) AS "Client", pick(i,'pm',['Carla Ruiz','Ben Foster','Nadia Haddad','Owen Pratt','Jill Tanaka','Marcus Reed']) AS "PM", pick(i,'o',['Austin','Houston','Dallas','San Antonio']) AS "Office", pick(i,'ct',['Fixed Price','Cost Plus','Design-Build']) AS "Contract Type", st AS "Status", s AS "Start", s+du AS "Planned Finish", CASE WHEN st='Complete' THEN s+du+sl END AS "Actual Finish", round(b*(1.08+rnd(i,'cv')*0.14),-2)::BIGINT AS "Contract Value", b AS "Budget", round(b*pc/100*(0.86+rnd(i,'ac')*0.26))::BIGINT AS "Cost to Date", pc AS "% Complete", floor(rnd(i,'co')**2*14)::INT AS "Change Orders", round(b/num(i,'sf',150,380),-1)::INT AS "Size (sq ft)" FROM _c;
CREATE TABLE _t AS FROM "Project Register";
--? How many projects are in progress?
SELECT count(*) FROM _t WHERE "Status"='In Progress'
--? Contract value by sector
SELECT sum("Contract Value") FROM _t GROUP BY "Sector"
--? Who is the PM on Cedar Park Clinic?
SELECT "PM" FROM _t WHERE "Project Name"='Cedar Park Clinic'
--? jobs started in 2024
SELECT count(*) FROM _t WHERE year("Start")=2024
SELECT "Project Name" FROM _t WHERE year("Start")=2024
--? average budget for the Houston office
SELECT avg("Budget") FROM _t WHERE "Office"='Houston'
--? total change orders per client
SELECT sum("Change Orders") FROM _t GROUP BY "Client"
--? list the projects on hold
SELECT "Project Name" FROM _t WHERE "Status"='On Hold'
SELECT "Job No" FROM _t WHERE "Status"='On Hold'
--? square footage completed last year
SELECT sum("Size (sq ft)") FROM _t WHERE year("Actual Finish")=2024
--? how many jobs blew the budget
SELECT count(*) FROM _t WHERE "Cost to Date">"Budget"
SELECT count(*) FROM _t WHERE "Cost to Date">"Budget" AND "Status"='Complete'
--? how far along is J-2250
SELECT "% Complete" FROM _t WHERE "Job No"='J-2250'
--? who's our biggest customer
/*first*/ SELECT "Client" FROM _t GROUP BY 1 ORDER BY sum("Contract Value") DESC
--? how much did we make on finished jobs
SELECT sum("Contract Value"-"Cost to Date") FROM _t WHERE "Status"='Complete'
SELECT sum("Contract Value") FROM _t WHERE "Status"='Complete'
--? how many live jobs does Nadia have on her plate
SELECT count(*) FROM _t WHERE "PM"='Nadia Haddad' AND "Status"='In Progress'
SELECT count(*) FROM _t WHERE "PM"='Nadia Haddad' AND "Status"<>'Complete'
--? on average how many days does a warehouse take us to build
SELECT avg("Actual Finish"-"Start") FROM _t WHERE "Sector"='Industrial'
--? What percentage of completed projects finished late?
/*among*/ SELECT avg(("Actual Finish">"Planned Finish")::INT) FROM _t
--? budget per sq ft by sector
SELECT sum("Budget")/sum("Size (sq ft)") FROM _t GROUP BY "Sector"
SELECT avg("Budget"/"Size (sq ft)") FROM _t GROUP BY "Sector"
--? how much of the budget is used up on in progress jobs, %
/*among*/ SELECT sum("Cost to Date")/sum("Budget") FROM _t WHERE "Status"='In Progress'
--? Austin's share of total contract value
/*among*/ SELECT sum("Contract Value") FILTER ("Office"='Austin')/sum("Contract Value") FROM _t
--? do fixed price jobs get more change orders than cost plus
/*among*/ SELECT avg("Change Orders") FROM _t WHERE "Contract Type"<>'Design-Build' GROUP BY "Contract Type"
/*among*/ SELECT sum("Change Orders") FROM _t WHERE "Contract Type"<>'Design-Build' GROUP BY "Contract Type"
--? budget vs actual for completed healthcare work
/*among*/ SELECT sum("Budget"), sum("Cost to Date") FROM _t WHERE "Sector"='Healthcare' AND "Status"='Complete'
--? did we finish more projects in 2024 or 2023
/*among*/ SELECT count(*) FROM _t WHERE year("Actual Finish") IN (2023,2024) GROUP BY year("Actual Finish")
--? five biggest overruns in dollars
SELECT "Project Name" FROM _t ORDER BY "Cost to Date"-"Budget" DESC LIMIT 5
SELECT "Job No" FROM _t ORDER BY "Cost to Date"-"Budget" DESC LIMIT 5
--? which project manager has the longest average delay
/*first*/ SELECT "PM" FROM _t GROUP BY 1 ORDER BY avg("Actual Finish"-"Planned Finish") DESC
--? top 10 contracts
SELECT "Project Name" FROM _t ORDER BY "Contract Value" DESC LIMIT 10
SELECT "Job No" FROM _t ORDER BY "Contract Value" DESC LIMIT 10
--? contract value by the year the job started
SELECT sum("Contract Value") FROM _t GROUP BY year("Start")
--? how many projects have a budget over 5 million >> how many of them are done
SELECT count(*) FROM _t WHERE "Budget">5000000 AND "Status"='Complete'
--? total cost to date for Ben Foster >> and Jill?
SELECT sum("Cost to Date") FROM _t WHERE "PM"='Jill Tanaka'
--? projects per office >> leave out the completed ones
SELECT count(*) FROM _t WHERE "Status"<>'Complete' GROUP BY "Office"
--? which subcontractor do we use the most
--? what's our bid win rate
