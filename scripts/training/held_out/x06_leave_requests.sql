-- today: 2025-10-02
CREATE TABLE Employees AS SELECT 'E'||(300+i) EmpNo,['Amy','Bilal','Cara','Dev','Elsa','Finn','Gita','Hugo','Iris','Jon','Kemi','Liam'][i%12+1]||' '||['Abbott','Boyle','Chen','Dunn','Evans','Farah','Gill','Hart','Ito','Jones'][i//12+1] FullName,pick(i,'d',['Production','Warehouse','Sales','Finance','IT']) Dept,pick(i,'s',['Derby','Swindon','Glasgow']) Site,pick(i,'c',['Permanent','Permanent','Fixed Term']) ContractType,pick(i,'f',[1.0,1.0,1.0,0.8,0.6]) FTE,DATE '2012-01-01'+num(i,'h',0,4300)::INT HireDate,num(i,'p',240,680)*100 AnnualSalary,round(28*FTE) EntitlementDays,num(i,'b',0,18) BalanceDays FROM range(120) t(i);
CREATE TABLE LeaveRequests AS SELECT 9000+i RequestId,'E'||(300+num(i,'e',0,119)) EmpNo,pick(i,'t',['Annual Leave','Annual Leave','Sickness','Unpaid','Compassionate','Jury Service'][1:if(i%4=0,6,3)]) LeaveType,DATE '2024-01-02'+num(i,'d',0,634)::INT StartDate,num(i,'n',1,7) DaysTaken,StartDate+(DaysTaken-1)::INT EndDate,if(LeaveType='Sickness',StartDate,StartDate-num(i,'s',2,60)::INT) SubmittedOn,CASE WHEN LeaveType='Sickness' OR rnd(i,'a')<0.86 THEN 'Approved' WHEN StartDate>'2025-08-01' THEN 'Pending' ELSE 'Declined' END ApprovalStatus,if(LeaveType='Sickness',pick(i,'r',['Cold/Flu','Back pain','Stress','Stomach upset','Migraine']),NULL) SickReason,pick(EmpNo,'m',['R. Patel','S. Moore','T. Quinn','V. Lowe']) Approver FROM range(1700) t(i);
ALTER TABLE LeaveRequests RENAME DaysTaken TO Days;
--? How many employees do we have in Derby?
SELECT count(*) FROM Employees WHERE Site='Derby'
--? sickness days this year
SELECT sum(Days) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' AND year(StartDate)=2025
--? how many requests are pending
SELECT count(*) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE ApprovalStatus='Pending'
--? Average salary by department
SELECT avg(AnnualSalary) FROM Employees GROUP BY Dept
--? approved annual leave days in August
SELECT sum(Days) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Annual Leave' AND ApprovalStatus='Approved' AND strftime(StartDate,'%Y-%m')='2025-08'
--? requests by leave type
SELECT count(*) FROM LeaveRequests JOIN Employees USING(EmpNo) GROUP BY LeaveType
--? Total FTE per site
SELECT sum(FTE) FROM Employees GROUP BY Site
--? How much holiday does Cara Dunn have left?
SELECT BalanceDays FROM Employees WHERE FullName='Cara Dunn'
--? who's off ill the most?
/*first*/ SELECT FullName FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' GROUP BY 1 ORDER BY sum(Days) DESC
/*first*/ SELECT FullName FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' GROUP BY 1 ORDER BY count(*) DESC
--? how many part-timers do we have
SELECT count(*) FROM Employees WHERE FTE<1
--? How far ahead do people book their holidays?
SELECT avg(StartDate-SubmittedOn) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Annual Leave'
SELECT avg(StartDate-SubmittedOn) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Annual Leave' AND ApprovalStatus='Approved'
--? who has been with us longest
/*first*/ SELECT FullName FROM Employees ORDER BY HireDate
--? What percent of requests get declined?
/*among*/ SELECT avg((ApprovalStatus='Declined')::INT) FROM LeaveRequests JOIN Employees USING(EmpNo)
/*among*/ SELECT avg((ApprovalStatus='Declined')::INT) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE ApprovalStatus<>'Pending'
--? share of sick days due to stress
/*among*/ SELECT sum(Days) FILTER(SickReason='Stress')/sum(Days) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness'
--? what proportion of staff are fixed term
/*among*/ SELECT avg((ContractType='Fixed Term')::INT) FROM Employees
--? sick days by month this year
SELECT sum(Days) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' AND year(StartDate)=2025 GROUP BY month(StartDate)
--? Warehouse vs Production sick days
/*among*/ SELECT sum(Days) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' AND Dept IN ('Warehouse','Production') GROUP BY Dept
--? Is average pay higher in Glasgow than Swindon?
/*among*/ SELECT avg(AnnualSalary) FROM Employees WHERE Site<>'Derby' GROUP BY Site
--? Which approver declines the most requests?
/*first*/ SELECT Approver FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE ApprovalStatus='Declined' GROUP BY 1 ORDER BY count(*) DESC
--? top 3 sickness reasons by days lost
SELECT SickReason FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' GROUP BY 1 ORDER BY sum(Days) DESC LIMIT 3
--? sickness days this year >> by site
SELECT sum(Days) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE LeaveType='Sickness' AND year(StartDate)=2025 GROUP BY Site
--? How many employees do we have in Derby? >> and Glasgow?
SELECT count(*) FROM Employees WHERE Site='Glasgow'
--? requests by leave type >> just the declined ones
SELECT count(*) FROM LeaveRequests JOIN Employees USING(EmpNo) WHERE ApprovalStatus='Declined' GROUP BY LeaveType
--? Sick days by gender
--? how much overtime did we pay last month
