-- today: 2025-04-10
-- offers: false
CREATE TABLE employees AS SELECT i emp_id, ['Anna','Ben','Carla','Dev','Elena','Farid','Gwen','Hugo'][1+(i-1)%8]||' '||['Marsh','Okoye','Lindgren','Patel','Romero'][1+(i-1)//8] full_name, pick(i,'d',['Sales','Engineering','Marketing','Finance','Support']) dept, pick(i,'o',['Chicago','Denver','Atlanta']) office, pick(i,'l',['Associate','Manager','Director']) job_level FROM range(1,41) t(i);
CREATE TABLE _a AS SELECT i, pick(i,'c',['Meals','Taxi','Hotel','Airfare','Client Entertainment','Office Supplies','Software']) c, DATE '2024-01-01'+num(i,'d',0,440)::INT d, pick(i,'s',['reimbursed','reimbursed','reimbursed','approved','pending','rejected']) s, round((8+rnd(i,'a')**2*160)*CASE WHEN c IN ('Hotel','Airfare') THEN 6 WHEN c='Client Entertainment' THEN 3 ELSE 1 END,2) a FROM range(1,1601) t(i);
CREATE TABLE expense_claims AS SELECT 5000+i claim_id, num(i,'e',1,40) emp_id, d expense_date, d+num(i,'u',0,24)::INT submitted_date, c category, a claimed_amt, CASE WHEN s='pending' THEN NULL WHEN s='rejected' THEN 0 WHEN rnd(i,'k')<0.12 THEN round(a*0.7,2) ELSE a END approved_amt, s status, (rnd(i,'r')<0.87)::INT has_receipt, (rnd(i,'b')<0.25)::INT is_billable, (rnd(i,'p')<0.09)::INT out_of_policy, pick(i,'m',['corporate card','personal card','cash']) paid_with FROM _a;
--? Total claimed by category
SELECT sum(claimed_amt) FROM expense_claims GROUP BY category
--? How many claims are pending?
SELECT count(*) FROM expense_claims WHERE status='pending'
--? average hotel claim
SELECT avg(claimed_amt) FROM expense_claims WHERE category='Hotel'
--? approved amount by department for 2024
SELECT sum(approved_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE year(expense_date)=2024 GROUP BY dept
SELECT sum(approved_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE year(submitted_date)=2024 GROUP BY dept
--? how much has Dev Patel claimed
SELECT sum(claimed_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE full_name='Dev Patel'
--? claims submitted last month
SELECT count(*) FROM expense_claims WHERE strftime(submitted_date,'%Y-%m')='2025-03'
SELECT claim_id FROM expense_claims WHERE strftime(submitted_date,'%Y-%m')='2025-03'
--? status of claim 5321
SELECT status FROM expense_claims WHERE claim_id=5321
--? show claims over $500 with no receipt
SELECT claim_id FROM expense_claims WHERE claimed_amt>500 AND has_receipt=0
--? what did we spend on flights this year
SELECT sum(claimed_amt) FROM expense_claims WHERE category='Airfare' AND year(expense_date)=2025
SELECT sum(approved_amt) FROM expense_claims WHERE category='Airfare' AND year(expense_date)=2025
--? how much can we recharge to clients?
SELECT sum(claimed_amt) FROM expense_claims WHERE is_billable=1
SELECT sum(approved_amt) FROM expense_claims WHERE is_billable=1
--? how many days do people sit on their expenses before sending them in
SELECT avg(submitted_date-expense_date) FROM expense_claims
--? which team breaks the rules most
/*first*/ SELECT dept FROM expense_claims JOIN employees USING(emp_id) GROUP BY 1 ORDER BY sum(out_of_policy) DESC
/*first*/ SELECT dept FROM expense_claims JOIN employees USING(emp_id) GROUP BY 1 ORDER BY avg(out_of_policy) DESC
--? value of the claims we turned down
SELECT sum(claimed_amt) FROM expense_claims WHERE status='rejected'
--? how much is signed off but not paid back yet
SELECT sum(approved_amt) FROM expense_claims WHERE status='approved'
--? rejection rate by office
SELECT avg((status='rejected')::INT) FROM expense_claims JOIN employees USING(emp_id) GROUP BY office
SELECT avg((status='rejected')::INT) FROM expense_claims JOIN employees USING(emp_id) WHERE status<>'pending' GROUP BY office
--? what percent of claims are missing a reciept
/*among*/ SELECT avg(1-has_receipt) FROM expense_claims
--? what share of the claimed dollars went on the company card
/*among*/ SELECT sum(claimed_amt) FILTER (paid_with='corporate card')/sum(claimed_amt) FROM expense_claims
--? amount claimed per head in Sales
SELECT sum(claimed_amt)/count(DISTINCT emp_id) FROM expense_claims JOIN employees USING(emp_id) WHERE dept='Sales'
--? do directors put in bigger claims than associates?
/*among*/ SELECT avg(claimed_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE job_level IN ('Director','Associate') GROUP BY job_level
--? Chicago vs Denver total claimed
/*among*/ SELECT sum(claimed_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE office IN ('Chicago','Denver') GROUP BY office
--? claimed vs approved for client entertainment
/*among*/ SELECT sum(claimed_amt), sum(approved_amt) FROM expense_claims WHERE category='Client Entertainment'
--? our 5 biggest spenders
SELECT full_name FROM expense_claims JOIN employees USING(emp_id) GROUP BY 1 ORDER BY sum(claimed_amt) DESC LIMIT 5
SELECT full_name FROM expense_claims JOIN employees USING(emp_id) GROUP BY 1 ORDER BY sum(approved_amt) DESC LIMIT 5
--? who made the largest single claim
/*first*/ SELECT full_name FROM expense_claims JOIN employees USING(emp_id) ORDER BY claimed_amt DESC
--? category with the most rejected claims
/*first*/ SELECT category FROM expense_claims WHERE status='rejected' GROUP BY 1 ORDER BY count(*) DESC
--? count of claims under $50, $50-200 and over $200
SELECT count(*) FROM expense_claims GROUP BY CASE WHEN claimed_amt<50 THEN 1 WHEN claimed_amt<=200 THEN 2 ELSE 3 END
--? total claimed for taxis >> split that by office
SELECT sum(claimed_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE category='Taxi' GROUP BY office
--? how many out of policy claims are there >> how many of those got reimbursed anyway
SELECT count(*) FROM expense_claims WHERE out_of_policy=1 AND status='reimbursed'
--? average meal claim by department >> same for hotels
SELECT avg(claimed_amt) FROM expense_claims JOIN employees USING(emp_id) WHERE category='Hotel' GROUP BY dept
--? which hotel chain do we use most
--? how long does it take finance to reimburse a claim?
