-- today: 2025-04-01
CREATE TABLE _b AS SELECT i, (DATE '2024-10-01'+num(i,'d',0,181)::INT)+INTERVAL (num(i,'t',480,1199)) MINUTE d, pick(i,'a',[1,2,3,4,5,6,7,8]) k, ['Tanya Brooks','Luis Ortega','Kim Nguyen','Andre Wells','Becky Stone','Raj Menon','Olga Petrov','Will Carter'][k] ag, ['Blue','Green'][1+k%2] tm, pick(i,'c',['Early Arrears','Late Stage','Broken Promise','Pre-Legal']) camp, CASE WHEN rnd(i,'dr')<.3 THEN 'Inbound' ELSE 'Outbound' END dir, CASE WHEN dir='Outbound' AND rnd(i,'na')<.45 THEN pick(i,'n',['No Answer','Voicemail','Wrong Number']) ELSE pick(i,'o',['Promise to Pay','Payment Taken','Callback','Refused','Dispute']) END disp, disp NOT IN ('No Answer','Voicemail','Wrong Number') rpc, CASE WHEN rpc THEN num(i,'tk',70,520)+k*18 WHEN disp='No Answer' THEN 0 ELSE num(i,'tk',10,40) END talk, CASE WHEN dir='Inbound' THEN num(i,'q',3,210) END qs, CASE WHEN rpc THEN (rnd(i,'h')**3*150)::INT ELSE 0 END hd, num(i,'w',5,90) wr, round(120+rnd(i,'b')**2*4800,2) bal, CASE WHEN disp='Promise to Pay' THEN round(bal*(.1+rnd(i,'p')*.5),2) END ptp, CASE WHEN disp='Payment Taken' THEN round(bal*(.1+rnd(i,'p')*.7),2) END pay, CASE WHEN rpc AND rnd(i,'qa')<.3 THEN num(i,'qs',60,92)+k END qa, CASE WHEN rpc AND rnd(i,'cp')<.04 THEN 'Yes' ELSE 'No' END comp FROM range(1,2901) t(i);
CREATE TABLE call_detail AS SELECT 'C'||(880000+i) "Call ID", d "Call Start", dir "Direction", camp "Campaign", ag "Agent", tm "Team", 'AC'||(30000+num(i,'ac',1,9000)) "Account Ref", disp "Disposition", rpc::INT "Right Party Contact", qs "Queue Time (s)", talk "Talk Time (s)", hd "Hold Time (s)", wr "Wrap Time (s)", bal "Balance at Call", ptp "Promised Amt", pay "Payment Amt", qa "QA Score", comp "Complaint Raised" FROM _b ORDER BY d;
--? How many outbound calls last month?
SELECT count(*) FROM _b WHERE dir='Outbound' AND month(d)=3
--? calls by disposition
SELECT count(*) FROM _b GROUP BY disp
--? Average talk time per agent
SELECT avg(talk) FROM _b GROUP BY ag
SELECT avg(talk) FROM _b WHERE talk>0 GROUP BY ag
--? payments taken in January
SELECT sum(pay) FROM _b WHERE month(d)=1
SELECT count(pay) FROM _b WHERE month(d)=1
--? What's Kim's QA score?
SELECT avg(qa) FROM _b WHERE k=3
--? complaints this year
SELECT count(*) FROM _b WHERE comp='Yes' AND year(d)=2025
--? total promised on the pre-legal campaign
SELECT sum(ptp) FROM _b WHERE camp='Pre-Legal'
--? Who brings in the most money?
/*first*/ SELECT ag FROM _b GROUP BY 1 ORDER BY sum(pay) DESC
--? how long do people wait to get through to us
SELECT avg(qs) FROM _b
--? How many times did nobody pick up?
SELECT count(*) FROM _b WHERE disp='No Answer'
SELECT count(*) FROM _b WHERE disp IN ('No Answer','Voicemail')
--? PTPs in February
SELECT count(ptp) FROM _b WHERE month(d)=2
SELECT sum(ptp) FROM _b WHERE month(d)=2
--? how many hours has Luis spent on the phone
SELECT sum(talk)/3600 FROM _b WHERE k=2
SELECT sum(talk+hd)/3600 FROM _b WHERE k=2
--? right party contact rate by campaign
SELECT avg(rpc::INT) FROM _b GROUP BY camp
--? What percentage of outbound calls go to voicemail?
/*among*/ SELECT avg((disp='Voicemail')::INT) FROM _b WHERE dir='Outbound'
--? share of payment value from inbound calls
/*among*/ SELECT sum(pay) FILTER(dir='Inbound')/sum(pay) FROM _b
--? amount collected month by month
SELECT sum(pay) FROM _b GROUP BY month(d)
--? Blue vs Green on QA
/*among*/ SELECT avg(qa) FROM _b GROUP BY tm
--? Did we have more calls in March than February?
/*among*/ SELECT count(*) FROM _b WHERE month(d) IN (2,3) GROUP BY month(d)
--? top 3 agents by number of calls
SELECT ag FROM _b GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which campaign has the longest average hold?
/*first*/ SELECT camp FROM _b GROUP BY 1 ORDER BY avg(hd) DESC
--? How many outbound calls last month? >> and inbound?
SELECT count(*) FROM _b WHERE dir='Inbound' AND month(d)=3
--? calls by disposition >> just Tanya
SELECT count(*) FROM _b WHERE k=1 GROUP BY disp
--? complaints this year >> by team
SELECT count(*) FROM _b WHERE comp='Yes' AND year(d)=2025 GROUP BY tm
--? How much commission did agents earn?
--? calls by debtor's state
