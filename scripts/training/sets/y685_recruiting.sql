-- today: 2025-10-03
-- weight: 3
CREATE TABLE jobPostings AS SELECT 'REQ-'||(200+i) requisitionId, ['Backend Engineer','Account Executive','Support Specialist','Data Engineer','Content Marketer','Financial Analyst','Sales Development Rep','QA Tester'][i%8+1] postingTitle, ['Engineering','Sales','Support','Engineering','Marketing','Finance','Sales','Engineering'][i%8+1] teamName, pick(i,'l',['Dublin','Berlin','Lisbon','Amsterdam']) officeLocation, pick(i,'r',['Aoife Byrne','Lukas Brandt','Joana Pinto','Sem Bakker']) postingOwner, DATE '2024-01-08'+(i*8)::INT publishedAt, CASE WHEN i>=62 OR rnd(i,'s')<0.06 THEN 'open' ELSE 'closed' END postingState, [70,55,32,68,45,50,36,44][i%8+1]*1000 salaryBandMin, salaryBandMin+20000 salaryBandMax FROM range(0,76) t(i);
CREATE TABLE _a AS SELECT i, j.*, least(publishedAt+num(i,'d',0,40)::INT,DATE '2025-09-30') d, pick(i,'so',['LinkedIn','Careers Page','Indeed','Employee Referral','Agency','Sourced']) so, CASE WHEN d>DATE '2025-08-10' THEN 'Active' WHEN rnd(i,'h')<CASE so WHEN 'Employee Referral' THEN 0.15 ELSE 0.05 END THEN 'Hired' WHEN rnd(i,'od')<0.025 THEN 'Offer Declined' WHEN rnd(i,'w')<0.1 THEN 'Withdrew' ELSE 'Rejected' END s FROM range(1,2501) t(i) JOIN jobPostings j ON requisitionId='REQ-'||(200+num(i,'j',0,75));
CREATE TABLE applications AS SELECT 'app_'||(10000+i) applicationId, requisitionId, d appliedAt, so originSource, s disposition, CASE WHEN s IN ('Hired','Offer Declined') THEN 'Offer' ELSE pick(i,'st',['CV Review','CV Review','Phone Screen','Assessment','Onsite']) END furthestStage, CASE WHEN s='Rejected' THEN pick(i,'ar',['Underqualified','Position filled','Salary expectations','No work permit','Unresponsive']) END archiveReason, CASE WHEN s='Hired' THEN d+num(i,'hd',18,50)::INT END hiredAt, num(i,'y',0,15) yearsExperience, salaryBandMin+num(i,'ex',0,28)*1000 desiredSalary, CASE WHEN furthestStage='Offer' THEN salaryBandMin+num(i,'of',2,20)*1000 END offerAmount, CASE WHEN s='Hired' AND so='Agency' THEN offerAmount*0.2 END placementFee, rnd(i,'v')<0.18 requiresSponsorship FROM _a;
CREATE TABLE interviews AS SELECT row_number() OVER (ORDER BY applicationId,k) interviewId, applicationId, least(appliedAt+(k*5)::INT,DATE '2025-09-30') scheduledFor, pick(applicationId||k,'iv',['Niamh Kelly','Jonas Weber','Rita Sousa','Daan Smit','Carl Ek','Amal Haddad']) interviewerName, pick(applicationId||k,'du',[30,45,60]) durationMinutes, CASE WHEN furthestStage='Offer' THEN num(applicationId||k,'sc',3,4) ELSE num(applicationId||k,'sc',1,4) END scorecardRating FROM applications, range(1,4) t(k) WHERE k<=CASE furthestStage WHEN 'CV Review' THEN 0 WHEN 'Offer' THEN 3 WHEN 'Onsite' THEN 2 ELSE 1 END;
--? How many applications did we get last month?
SELECT count(*) FROM applications WHERE appliedAt>='2025-09-01'
--? hires by department this year
SELECT count(*) FROM applications JOIN jobPostings USING(requisitionId) WHERE year(hiredAt)=2025 GROUP BY teamName
--? How many open roles do we have?
SELECT count(*) FROM jobPostings WHERE postingState='open'
--? average offer for backend engineers
SELECT avg(offerAmount) FROM applications JOIN jobPostings USING(requisitionId) WHERE postingTitle='Backend Engineer'
--? applicants by source
SELECT count(*) FROM applications GROUP BY originSource
--? How many interviews did Jonas do in 2024?
SELECT count(*) FROM interviews WHERE interviewerName='Jonas Weber' AND year(scheduledFor)=2024
--? how many people applied for Berlin jobs
SELECT count(*) FROM applications JOIN jobPostings USING(requisitionId) WHERE officeLocation='Berlin'
--? Average interview score by interviewer
SELECT avg(scorecardRating) FROM interviews GROUP BY interviewerName
--? What's our time to hire?
SELECT avg(hiredAt-appliedAt) FROM applications
SELECT median(hiredAt-appliedAt) FROM applications
--? How many candidates are in the pipeline right now?
SELECT count(*) FROM applications WHERE disposition='Active'
--? what have we paid outside recruiters
SELECT sum(placementFee) FROM applications
--? How many candidates need a visa?
SELECT count(*) FROM applications WHERE requiresSponsorship
SELECT count(*) FROM applications WHERE requiresSponsorship AND disposition='Active'
--? offer acceptance rate
/*among*/ SELECT avg((disposition='Hired')::INT) FROM applications WHERE furthestStage='Offer'
--? What share of hires came from referrals?
/*among*/ SELECT avg((originSource='Employee Referral')::INT) FROM applications WHERE disposition='Hired'
--? What percent of applicants drop out?
/*among*/ SELECT avg((disposition='Withdrew')::INT) FROM applications
/*among*/ SELECT avg((disposition IN ('Withdrew','Offer Declined'))::INT) FROM applications
--? applications per month this year
SELECT count(*) FROM applications WHERE year(appliedAt)=2025 GROUP BY month(appliedAt)
--? Do we hire more from LinkedIn or Indeed?
/*among*/ SELECT count(*) FROM applications WHERE disposition='Hired' AND originSource IN ('LinkedIn','Indeed') GROUP BY originSource
/*first*/ SELECT originSource FROM applications WHERE disposition='Hired' AND originSource IN ('LinkedIn','Indeed') GROUP BY 1 ORDER BY count(*) DESC
--? expected salary Dublin vs Lisbon
/*among*/ SELECT avg(desiredSalary) FROM applications JOIN jobPostings USING(requisitionId) WHERE officeLocation IN ('Dublin','Lisbon') GROUP BY officeLocation
--? Which recruiter made the most hires?
/*first*/ SELECT postingOwner FROM applications JOIN jobPostings USING(requisitionId) WHERE disposition='Hired' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 rejection reasons
SELECT archiveReason FROM applications WHERE disposition='Rejected' GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? How many open roles do we have? >> by office
SELECT count(*) FROM jobPostings WHERE postingState='open' GROUP BY officeLocation
--? average offer for backend engineers >> and account executives?
SELECT avg(offerAmount) FROM applications JOIN jobPostings USING(requisitionId) WHERE postingTitle='Account Executive'
--? applicants by source >> just 2025
SELECT count(*) FROM applications WHERE year(appliedAt)=2025 GROUP BY originSource
--? What share of applicants are women?
--? how many new hires passed probation
