-- today: 2025-11-05
-- weight: 3
CREATE TABLE _w AS SELECT i, DATE '2015-02-02'+num(i,'h',0,3920)::INT h, rnd(i,'t')<0.24 AND h<DATE '2025-04-01' x, pick(i,'l',[1,2,2,3,4,5]) l, pick(i,'o',['Customer Operations','Technology','Commercial','Finance','People & Culture','Legal']) o, pick(i,'ft',[1,1,1,1,1,0.8,0.5]) f, round((30000+l*21000+num(i,'p',0,19000))*CASE WHEN o='Technology' THEN 1.2 ELSE 1 END) p FROM range(0,840) t(i);
CREATE TABLE "Worker Details Report" AS SELECT 21000+i "Employee ID", ['Ava','Ben','Cara','Dev','Elena','Femi','Grace','Hugo','Isla','Jon','Kira','Leo','Maya','Noah','Olga','Pete','Rosa','Sam','Tess','Umar','Vera','Will','Yara','Zack','Nina','Omar','Lucy','Ivan'][i%28+1]||' '||['Adams','Baker','Cruz','Diaz','Evans','Ford','Gray','Hale','Ito','Jones','Khan','Lee','Moss','Nash','Ortiz','Park','Quinn','Reed','Shah','Todd','Usman','Vance','Webb','Xu','Young','Zane','Bell','Cole','Dunn','Frost'][i//28+1] Worker, CASE WHEN i%2=0 THEN 'Female' ELSE 'Male' END Gender, num(i,'a',29,62) Age, o "Supervisory Organization", ['1 - Associate','2 - Professional','3 - Senior Professional','4 - Manager','5 - Director'][l] "Management Level", pick(i,'lo',['Denver','Austin','Remote - US','Chicago','Boston']) "Location", CASE WHEN f=1 THEN 'Full time' ELSE 'Part time' END "Time Type", f FTE, pick(i,'wt',['Regular','Regular','Regular','Regular','Fixed Term']) "Employee Type", h "Original Hire Date", CASE WHEN x THEN 'Terminated' ELSE 'Active' END "Worker Status", CASE WHEN x THEN greatest(h,DATE '2023-01-01')+1+floor(rnd(i,'e')*(DATE '2025-10-31'-greatest(h,DATE '2023-01-01')))::INT END "Termination Date", CASE WHEN x THEN pick(i,'tc',['Voluntary','Voluntary','Involuntary']) END "Termination Category", CASE "Termination Category" WHEN 'Voluntary' THEN pick(i,'tr',['Career Opportunity','Compensation','Relocation','Family']) WHEN 'Involuntary' THEN pick(i,'tr',['Performance','Position Eliminated']) END "Primary Termination Reason", round(p*f) "Total Base Pay Annualized - Amount", round(0.82+rnd(i,'cr')*0.36,2) "Compa-Ratio", l*4 "Bonus Target %", CASE WHEN h<DATE '2025-01-01' THEN pick(i,'r',['3 - Meets','3 - Meets','4 - Exceeds','2 - Developing','5 - Outstanding']) END "Last Review Rating", CASE WHEN NOT x THEN num(i,'pt',0,160) END "PTO Balance (Hours)" FROM _w;
--? Headcount by department
SELECT count(*) FROM "Worker Details Report" WHERE "Worker Status"='Active' GROUP BY "Supervisory Organization"
--? average salary in Technology
SELECT avg("Total Base Pay Annualized - Amount") FROM "Worker Details Report" WHERE "Supervisory Organization"='Technology' AND "Worker Status"='Active'
SELECT avg("Total Base Pay Annualized - Amount") FROM "Worker Details Report" WHERE "Supervisory Organization"='Technology'
--? How many people did we hire this year?
SELECT count(*) FROM "Worker Details Report" WHERE year("Original Hire Date")=2025
--? how many part-timers in Denver
SELECT count(*) FROM "Worker Details Report" WHERE "Time Type"='Part time' AND Location='Denver' AND "Worker Status"='Active'
SELECT count(*) FROM "Worker Details Report" WHERE "Time Type"='Part time' AND Location='Denver'
--? Leavers last month
SELECT count(*) FROM "Worker Details Report" WHERE "Termination Date">='2025-10-01'
SELECT Worker FROM "Worker Details Report" WHERE "Termination Date">='2025-10-01'
--? When did Maya Khan start?
SELECT "Original Hire Date" FROM "Worker Details Report" WHERE Worker='Maya Khan'
--? average age of our directors
SELECT avg(Age) FROM "Worker Details Report" WHERE "Management Level"='5 - Director' AND "Worker Status"='Active'
SELECT avg(Age) FROM "Worker Details Report" WHERE "Management Level"='5 - Director'
--? active FTE by office
SELECT sum(FTE) FROM "Worker Details Report" WHERE "Worker Status"='Active' GROUP BY Location
--? What's our yearly wage bill?
SELECT sum("Total Base Pay Annualized - Amount") FROM "Worker Details Report" WHERE "Worker Status"='Active'
--? How many people quit in 2024?
SELECT count(*) FROM "Worker Details Report" WHERE "Termination Category"='Voluntary' AND year("Termination Date")=2024
--? how much unused vacation are people sitting on
SELECT sum("PTO Balance (Hours)") FROM "Worker Details Report"
SELECT avg("PTO Balance (Hours)") FROM "Worker Details Report"
--? How many of our staff work from home?
SELECT count(*) FROM "Worker Details Report" WHERE Location='Remote - US' AND "Worker Status"='Active'
SELECT count(*) FROM "Worker Details Report" WHERE Location='Remote - US'
--? What share of directors are women?
/*among*/ SELECT avg((Gender='Female')::INT) FROM "Worker Details Report" WHERE "Management Level"='5 - Director' AND "Worker Status"='Active'
/*among*/ SELECT avg((Gender='Female')::INT) FROM "Worker Details Report" WHERE "Management Level"='5 - Director'
--? attrition rate by department
SELECT avg(("Worker Status"='Terminated')::INT) FROM "Worker Details Report" GROUP BY "Supervisory Organization"
--? What percent of exits were involuntary?
/*among*/ SELECT avg(("Termination Category"='Involuntary')::INT) FROM "Worker Details Report"
--? Do men earn more than women here?
/*among*/ SELECT avg("Total Base Pay Annualized - Amount") FROM "Worker Details Report" WHERE "Worker Status"='Active' GROUP BY Gender
/*among*/ SELECT avg("Total Base Pay Annualized - Amount") FROM "Worker Details Report" GROUP BY Gender
--? hires per year since 2020
SELECT count(*) FROM "Worker Details Report" WHERE year("Original Hire Date")>=2020 GROUP BY year("Original Hire Date")
--? departures 2023 vs 2024
/*among*/ SELECT count(*) FROM "Worker Details Report" WHERE year("Termination Date") IN (2023,2024) GROUP BY year("Termination Date")
--? Who are our 5 best paid current employees?
SELECT Worker FROM "Worker Details Report" WHERE "Worker Status"='Active' ORDER BY "Total Base Pay Annualized - Amount" DESC LIMIT 5
--? top reason for leaving
/*first*/ SELECT "Primary Termination Reason" FROM "Worker Details Report" WHERE "Worker Status"='Terminated' GROUP BY 1 ORDER BY count(*) DESC
--? average salary in Technology >> by level
SELECT avg("Total Base Pay Annualized - Amount") FROM "Worker Details Report" WHERE "Supervisory Organization"='Technology' AND "Worker Status"='Active' GROUP BY "Management Level"
SELECT avg("Total Base Pay Annualized - Amount") FROM "Worker Details Report" WHERE "Supervisory Organization"='Technology' GROUP BY "Management Level"
--? How many people did we hire this year? >> in Austin?
SELECT count(*) FROM "Worker Details Report" WHERE year("Original Hire Date")=2025 AND Location='Austin'
--? active FTE by office >> and overall?
SELECT sum(FTE) FROM "Worker Details Report" WHERE "Worker Status"='Active'
--? How many people were promoted this year?
--? sick days by department
