-- today: 2024-11-05
CREATE TABLE jobs AS SELECT 'REQ-'||(200+i) "Requisition ID", ['Backend Engineer','Account Executive','Support Specialist','Product Designer','Data Engineer','Sales Development Rep','Staff Accountant','Content Marketer'][1+i%8] "Job Name", ['Engineering','Sales','Customer Support','Product','Engineering','Sales','Finance','Marketing'][1+i%8] "Department", pick(i,'o',['New York','Austin','Remote - US','London']) "Office", pick(i,'h',['Dana Ruiz','Owen Park','Leah Stein','Victor Obi','Mina Shah']) "Hiring Manager", DATE '2023-06-01'+(i*11)::INT "Open Date", CASE WHEN i>29 THEN 'Open' ELSE 'Closed' END "Job Status", num(i,'n',1,4) "Openings" FROM range(1,41) t(i);
CREATE TABLE _a AS SELECT i, num(i,'j',1,40) j, DATE '2023-06-01'+(j*11+num(i,'d',0,82))::INT d, CASE WHEN d>'2024-09-15' THEN pick(i,'s',['Active','Rejected']) WHEN rnd(i,'s')<.05 THEN 'Hired' ELSE 'Rejected' END s FROM range(1,2201) t(i);
CREATE TABLE applications AS SELECT 880000+i "Application ID", 'REQ-'||(200+j) "Requisition ID", pick(i,'f',['Ana','Ben','Chloe','Dev','Eli','Fatima','Gus','Hana','Ivan','Jo'])||' '||chr(65+(i%26)::INT)||'. '||pick(i,'l',['Lee','Brown','Singh','Costa','Meyer','Wong','Diaz','Novak']) "Candidate Name", d "Application Date", pick(i,'so',['LinkedIn','Indeed','Careers Page','Referral','Agency','Campus Event']) "Source", pick(i,'r',['Priya Nair','Tom Healy','Carla Mendes','Josh Kim']) "Recruiter", s "Status", CASE WHEN s='Hired' OR rnd(i,'of')<.02 THEN 'Offer' ELSE pick(i,'g',['Application Review','Application Review','Phone Screen','Take Home Test','Onsite Interview']) END "Stage", CASE WHEN s='Rejected' THEN CASE WHEN "Stage"='Offer' THEN 'Declined offer' ELSE pick(i,'rr',['Lacking skills','Preferred another candidate','Unresponsive','Compensation expectations','Withdrew']) END END "Rejection Reason", CASE WHEN s='Hired' THEN num(i,'t',16,46) END "Days to Hire", d+"Days to Hire"::INT "Hire Date", CASE WHEN "Stage"='Offer' THEN num(i,'b',58,175)*1000 END "Offer Base (USD)" FROM _a;
--? How many people applied last month?
SELECT count(*) FROM applications WHERE strftime("Application Date",'%Y-%m')='2024-10'
--? hires by department
SELECT count(*) FROM applications JOIN jobs USING("Requisition ID") WHERE Status='Hired' GROUP BY Department
--? How many open roles do we have?
SELECT count(*) FROM jobs WHERE "Job Status"='Open'
SELECT sum(Openings) FROM jobs WHERE "Job Status"='Open'
--? average time to hire
SELECT avg("Days to Hire") FROM applications
--? active candidates by stage
SELECT count(*) FROM applications WHERE Status='Active' GROUP BY Stage
--? How many did we hire this year?
SELECT count(*) FROM applications WHERE year("Hire Date")=2024
--? Average salary offered in engineering
SELECT avg("Offer Base (USD)") FROM applications JOIN jobs USING("Requisition ID") WHERE Department='Engineering'
--? applicants for London jobs
SELECT count(*) FROM applications JOIN jobs USING("Requisition ID") WHERE Office='London'
--? how many candidates ghosted us?
SELECT count(*) FROM applications WHERE "Rejection Reason"='Unresponsive'
--? Where do our applicants hear about us?
SELECT count(*) FROM applications GROUP BY Source
--? how many people are still in the running
SELECT count(*) FROM applications WHERE Status='Active'
--? Why do we turn people down?
SELECT count(*) FROM applications WHERE Status='Rejected' GROUP BY "Rejection Reason"
/*first*/ SELECT "Rejection Reason" FROM applications WHERE Status='Rejected' GROUP BY 1 ORDER BY count(*) DESC
--? What percent of referrals get hired?
/*among*/ SELECT avg((Status='Hired')::INT) FROM applications WHERE Source='Referral'
--? offer acceptance rate
/*among*/ SELECT avg((Status='Hired')::INT) FROM applications WHERE Stage='Offer'
/*among*/ SELECT avg((Status='Hired')::INT) FROM applications WHERE Stage='Offer' AND Status<>'Active'
--? share of applications that came through LinkedIn
/*among*/ SELECT avg((Source='LinkedIn')::INT) FROM applications
--? applications per month in 2024
SELECT count(*) FROM applications WHERE year("Application Date")=2024 GROUP BY month("Application Date")
--? Does Priya hire faster than Tom?
/*among*/ SELECT avg("Days to Hire") FROM applications WHERE Recruiter IN ('Priya Nair','Tom Healy') GROUP BY Recruiter
--? Indeed vs LinkedIn hires
/*among*/ SELECT count(*) FROM applications WHERE Status='Hired' AND Source IN ('Indeed','LinkedIn') GROUP BY Source
--? Which recruiter handles the most candidates?
/*first*/ SELECT Recruiter FROM applications GROUP BY 1 ORDER BY count(*) DESC
--? which team makes the highest offers on average
/*first*/ SELECT Department FROM applications JOIN jobs USING("Requisition ID") GROUP BY 1 ORDER BY avg("Offer Base (USD)") DESC
--? How many people applied last month? >> just referrals
SELECT count(*) FROM applications WHERE strftime("Application Date",'%Y-%m')='2024-10' AND Source='Referral'
--? average time to hire >> by office
SELECT avg("Days to Hire") FROM applications JOIN jobs USING("Requisition ID") GROUP BY Office
--? How many did we hire this year? >> and last year?
SELECT count(*) FROM applications WHERE year("Hire Date")=2023
--? What's our cost per hire?
--? how many applicants were women
