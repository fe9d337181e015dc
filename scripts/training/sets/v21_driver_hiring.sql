-- today: 2025-09-04
CREATE TABLE _a AS SELECT i, DATE '2024-01-02'+num(i,'d',0,607)::INT d, pick(i,'s',['Indeed','Careers Site','Employee Referral','Facebook','Staffing Agency','Job Fair']) s, pick(i,'j',['Delivery Driver','Warehouse Associate','Forklift Operator','Dispatcher','Fleet Mechanic','Shift Supervisor']) j, rnd(i,'r')*(CASE WHEN s='Employee Referral' THEN 0.55 ELSE 1 END) r, CASE WHEN d>'2025-07-20' THEN pick(i,'st',['In Review','Interviewing','Rejected']) WHEN r<0.13 THEN 'Hired' WHEN r<0.17 THEN 'Offer Declined' WHEN r<0.3 THEN 'Withdrawn' ELSE 'Rejected' END st FROM range(1,2201) t(i);
CREATE TABLE applications AS SELECT 'APP-'||(40000+i) "Application ID", pick(i,'f',['Luis','Dana','Marcus','Tina','Omar','Kelly','Andre','Rosa','Wei','Brett'])||' '||pick(i,'l',['Ortiz','Hayes','Coleman','Nguyen','Price','Adams','Reyes','Novak','Bell','Khan','Stone']) "Candidate Name", j "Job Title", pick(i,'loc',['Columbus','Dayton','Toledo','Akron']) "Location", pick(i,'rec',['Megan Fry','Tom Alvarez','Priya Shah','Carl Weber']) "Recruiter", s "Source", d "Applied Date", CASE WHEN st='Interviewing' OR (r<0.45 AND st<>'In Review') THEN least(d+num(i,'iv',3,14)::INT,DATE '2025-09-02') END "Interview Date", CASE WHEN st IN('Hired','Offer Declined') THEN d+num(i,'of',15,28)::INT END "Offer Date", CASE WHEN st='Hired' THEN d+num(i,'sd',30,42)::INT END "Start Date", st "Status", CASE st WHEN 'Rejected' THEN pick(i,'x',['Not enough experience','No valid license','Failed background check','Position filled']) WHEN 'Withdrawn' THEN pick(i,'x',['Unresponsive','Took another job']) WHEN 'Offer Declined' THEN pick(i,'x',['Pay too low','Shift pattern','Commute']) END "Disposition Reason", num(i,'y',0,15) "Yrs Experience", num(i,'p',34,56)/2 "Desired Pay ($/hr)", CASE WHEN st IN('Hired','Offer Declined') THEN num(i,'p',34,56)/2-num(i,'q',0,4)/2 END "Offered Pay ($/hr)", CASE WHEN rnd(i,'v')<0.11 THEN 'Yes' ELSE 'No' END "Veteran", CASE WHEN st='Hired' AND s='Staffing Agency' THEN num(i,'fee',18,35)*100 END "Agency Fee" FROM _a;
--? How many applications did we get last month?
SELECT count(*) FROM applications WHERE strftime("Applied Date",'%Y-%m')='2025-08'
--? hires by location
SELECT count(*) FROM applications WHERE Status='Hired' GROUP BY Location
--? Average offered pay for forklift operators
SELECT avg("Offered Pay ($/hr)") FROM applications WHERE "Job Title"='Forklift Operator'
--? total agency fees
SELECT sum("Agency Fee") FROM applications
--? How many candidates are in review in Dayton?
SELECT count(*) FROM applications WHERE Status='In Review' AND Location='Dayton'
--? applications by source this year
SELECT count(*) FROM applications WHERE year("Applied Date")=2025 GROUP BY Source
--? how many interviews in June
SELECT count(*) FROM applications WHERE strftime("Interview Date",'%Y-%m')='2025-06'
--? why do people turn us down?
SELECT count(*) FROM applications WHERE Status='Offer Declined' GROUP BY "Disposition Reason"
/*first*/ SELECT "Disposition Reason" FROM applications WHERE Status='Offer Declined' GROUP BY 1 ORDER BY count(*) DESC
--? How many people ghosted us?
SELECT count(*) FROM applications WHERE "Disposition Reason"='Unresponsive'
--? What's our time to hire?
SELECT avg("Start Date"-"Applied Date") FROM applications
SELECT avg("Offer Date"-"Applied Date") FROM applications WHERE Status='Hired'
SELECT avg("Offer Date"-"Applied Date") FROM applications
--? what are mechanics asking for an hour
SELECT avg("Desired Pay ($/hr)") FROM applications WHERE "Job Title"='Fleet Mechanic'
--? how many ex-military have we taken on?
SELECT count(*) FROM applications WHERE Veteran='Yes' AND Status='Hired'
--? Offer acceptance rate
/*among*/ SELECT avg((Status='Hired')::INT) FROM applications WHERE "Offer Date" IS NOT NULL
--? What share of applicants come from Indeed?
/*among*/ SELECT avg((Source='Indeed')::INT) FROM applications
--? hire rate by source
SELECT avg((Status='Hired')::INT) FROM applications GROUP BY Source
SELECT avg((Status='Hired')::INT) FROM applications WHERE Status NOT IN('In Review','Interviewing') GROUP BY Source
--? monthly applications in 2024
SELECT count(*) FROM applications WHERE year("Applied Date")=2024 GROUP BY month("Applied Date")
--? Megan vs Tom, number of hires
/*among*/ SELECT count(*) FROM applications WHERE Status='Hired' AND Recruiter IN('Megan Fry','Tom Alvarez') GROUP BY Recruiter
--? Did we get more applicants in Q2 than Q1?
/*among*/ SELECT count(*) FROM applications WHERE "Applied Date" BETWEEN '2025-01-01' AND '2025-06-30' GROUP BY quarter("Applied Date")
--? Which job gets the fewest applications?
/*first*/ SELECT "Job Title" FROM applications GROUP BY 1 ORDER BY count(*)
--? top 3 rejection reasons
SELECT "Disposition Reason" FROM applications WHERE Status='Rejected' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many applications did we get last month? >> and the month before?
SELECT count(*) FROM applications WHERE strftime("Applied Date",'%Y-%m')='2025-07'
--? hires by location >> just drivers
SELECT count(*) FROM applications WHERE Status='Hired' AND "Job Title"='Delivery Driver' GROUP BY Location
--? total agency fees >> split by recruiter
SELECT sum("Agency Fee") FROM applications GROUP BY Recruiter
--? How many new hires quit within 90 days?
--? what did we spend on Indeed ads
